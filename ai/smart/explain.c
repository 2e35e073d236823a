#include "ai/smart/explain.h"

static const struct {
    const char *before, *after;
} wording[PARAM_CLIENT_ID + 1] = {
    [PARAM_SECONDS] = {"", " s"},
    [PARAM_YARDS] = {"", " yd"},
    [PARAM_PERCENT] = {"", "%"},
    [PARAM_DEGREES] = {"", " degrees"},
    [PARAM_SPELL] = {"spell ", ""},
    [PARAM_ENTRY] = {"creature ", ""},
    [PARAM_GUID] = {"spawn ", ""},
    [PARAM_OBJECT_ENTRY] = {"game object ", ""},
    [PARAM_OBJECT_GUID] = {"game object spawn ", ""},
    [PARAM_QUEST] = {"quest ", ""},
    [PARAM_ITEM] = {"item ", ""},
    [PARAM_TEXT_GROUP] = {"text group ", ""},
    [PARAM_PATH] = {"path ", ""},
    [PARAM_LIST] = {"list ", ""},
    [PARAM_GAME_EVENT] = {"game event ", ""},
    [PARAM_AREA_TRIGGER] = {"area trigger ", ""},
    [PARAM_GOSSIP_MENU] = {"menu ", ""},
    [PARAM_COUNTER] = {"counter ", ""},
    [PARAM_STORED_LIST] = {"stored list ", ""},
    [PARAM_TIMED_EVENT] = {"timed event ", ""},
    [PARAM_TARGET_TYPE] = {"target type ", ""},
};

#define NAME_OF(lookup, field) (lookup(content, id) ? lookup(content, id)->field : "")

static const char *name_of(const Content *content, ParamType type, uint32_t id)
{
    switch (type) {
    case PARAM_SPELL:
        return NAME_OF(content_spell, name);
    case PARAM_ENTRY:
        return NAME_OF(content_template, name);
    case PARAM_OBJECT_ENTRY:
        return NAME_OF(content_object_template, name);
    case PARAM_QUEST:
        return NAME_OF(content_quest, title);
    case PARAM_ITEM:
        return NAME_OF(content_item, name);
    case PARAM_GAME_EVENT:
        return NAME_OF(content_game_event, name);
    default:
        return "";
    }
}

static bool add_value_name(Text *out, const char *names, uint32_t value)
{
    for (; names && value > 0; value--) {
        names = strchr(names, '|');
        names = names ? names + 1 : NULL;
    }
    size_t length = names ? strcspn(names, "|") : 0;
    if (length)
        text_add_bytes(out, names, length);
    return length > 0;
}

static void add_phases(Text *out, uint32_t mask)
{
    const char *separator = "";
    for (uint32_t phase = 1; mask; phase++, mask >>= 1) {
        if (mask & 1) {
            text_printf(out, "%s%u", separator, phase);
            separator = " or ";
        }
    }
}

/* Bits without a name stay together, as a number. */
static void add_bit_names(Text *out, const char *names, uint32_t mask)
{
    size_t start = out->length;
    uint32_t unnamed = 0;
    for (uint32_t bit = 0; bit < 32; bit++) {
        size_t before = out->length;
        if (!(mask >> bit & 1))
            continue;
        text_add(out, before > start ? ", " : "");
        if (!add_value_name(out, names, bit)) {
            text_truncate(out, before);
            unnamed |= 1U << bit;
        }
    }
    if (unnamed)
        text_printf(out, "%s0x%X", out->length > start ? ", " : "", unnamed);
    else if (mask == 0)
        text_add(out, "none");
}

void param_explain(Text *out, const Content *content, const ParamDef *param, uint32_t value)
{
    const char *name = name_of(content, param->type, value);
    if (add_value_name(out, param->values, value))
        return;
    if (value == 0 && param->zero_means)
        text_add(out, param->zero_means);
    else if (*name)
        text_printf(out, "%s (%u)", name, value);
    else if (param->type == PARAM_ENUM && param->values)
        text_printf(out, "an unknown %s (%u)", param->name, value);
    else if (param->type == PARAM_MS)
        text_printf(out, "%.10g s", value / 1000.0);
    else if (param->type == PARAM_PHASE_MASK && value)
        add_phases(out, value);
    else if (param->type == PARAM_MASK)
        add_bit_names(out, param->bits, value);
    else if (wording[param->type].before)
        text_printf(out, "%s%u%s", wording[param->type].before, value, wording[param->type].after);
    else
        text_printf(out, "%u", value);
}

typedef struct Phrase {
    Text *out;
    const Entry *entry;
    const Explanation *with;
} Phrase;

/* Without values, each parameter counts as given, and as unlike the rest. */
static uint32_t value_at(const Phrase *phrase, uint32_t index)
{
    if (!phrase->with->params)
        return index + 1;
    bool is_read =
        param_is_read(&phrase->entry->params[index], phrase->with->content->settings.dialect);
    return is_read ? phrase->with->params[index] : 0;
}

/* A second target, whose parameters follow its type. */
static bool add_inner_target(const Phrase *phrase, uint32_t index)
{
    const Explanation *with = phrase->with;
    const Entry *target =
        catalogue_by_id(ENTRY_TARGET, with->content->settings.dialect, value_at(phrase, index));
    uint32_t params[SMART_PARAMS] = {0};
    for (uint32_t i = index + 1; i < SMART_PARAMS; i++)
        params[i - index - 1] = with->params[i];
    if (target)
        entry_explain(phrase->out, target,
                      &(Explanation){with->content, params, NULL, with->position});
    return target != NULL;
}

static void add_value(const Phrase *phrase, uint32_t index)
{
    if (!phrase->with->params) {
        text_printf(phrase->out, "`%s`", phrase->entry->params[index].name);
        return;
    }
    if (phrase->entry->params[index].type == PARAM_TARGET_TYPE && add_inner_target(phrase, index))
        return;
    param_explain(phrase->out, phrase->with->content, &phrase->entry->params[index],
                  value_at(phrase, index));
}

static void add_choices(const Phrase *phrase)
{
    const ParamDef *params = phrase->entry->params;
    const char *separator = "";
    for (uint32_t i = 0; i < SMART_PARAMS && params[i].type == params[0].type; i++) {
        if (value_at(phrase, i)) {
            text_add(phrase->out, separator);
            add_value(phrase, i);
            separator = " or ";
        }
    }
}

/* The first `wanted` outside any placeholder, or `end`. */
static const char *find_outside(const char *at, const char *end, char wanted)
{
    for (int depth = 0; at < end && (depth > 0 || *at != wanted); at++)
        depth += (*at == '{') - (*at == '}');
    return at;
}

static bool spells(const char *at, size_t length, const char *name)
{
    return name && strlen(name) == length && memcmp(at, name, length) == 0;
}

static void add_template(const Phrase *phrase, const char *at, const char *end);

static void add_both_branches(const Phrase *phrase, const char *yes, const char *bar,
                              const char *end)
{
    text_add(phrase->out, *yes == ' ' ? " [" : "[");
    add_template(phrase, yes + (*yes == ' '), bar);
    if (bar < end) {
        text_add(phrase->out, " / ");
        add_template(phrase, bar + 1, end);
    }
    text_add(phrase->out, "]");
}

/* "2 to 4 s" rather than "2 s to 4 s". */
static void drop_unit(const Phrase *phrase, uint32_t index)
{
    ParamType type = phrase->entry->params[index].type;
    const char *unit = type == PARAM_MS ? " s" : wording[type].after;
    Text *out = phrase->out;
    if (unit && phrase->with->params && out->length >= strlen(unit) &&
        strcmp(text_string(out) + out->length - strlen(unit), unit) == 0)
        text_truncate(out, out->length - strlen(unit));
}

/* `rest` is what follows the parameter's name. */
static void add_param(const Phrase *phrase, uint32_t index, const char *rest, const char *end)
{
    if (*rest == '?') {
        const char *bar = find_outside(rest, end, '|');
        if (!phrase->with->params)
            add_both_branches(phrase, rest + 1, bar, end);
        else if (value_at(phrase, index))
            add_template(phrase, rest + 1, bar);
        else if (bar < end)
            add_template(phrase, bar + 1, end);
        return;
    }
    add_value(phrase, index);
    if (*rest == '.' && index + 1 < SMART_PARAMS &&
        value_at(phrase, index + 1) != value_at(phrase, index)) {
        drop_unit(phrase, index);
        text_add(phrase->out, " to ");
        add_value(phrase, index + 1);
    }
}

static void add_placeholder(const Phrase *phrase, const char *at, const char *end)
{
    size_t length = strcspn(at, "?.}");
    for (uint32_t i = 0; i < SMART_PARAMS; i++) {
        if (spells(at, length, phrase->entry->params[i].name)) {
            add_param(phrase, i, at + length, end);
            return;
        }
    }
    Position place = phrase->with->position;
    if (spells(at, length, "*"))
        add_choices(phrase);
    else if (spells(at, length, "target"))
        text_add(phrase->out, phrase->with->target ? phrase->with->target : "the target");
    else if (spells(at, length, "facing"))
        text_printf(phrase->out, "%g radians", (double)place.facing);
    else if (spells(at, length, "position") && !phrase->with->params)
        text_add(phrase->out, "the row's coordinates");
    else if (spells(at, length, "position"))
        text_printf(phrase->out, "(%g, %g, %g)", (double)place.x, (double)place.y, (double)place.z);
    else
        text_printf(phrase->out, "{%.*s}", (int)length, at);
}

static void add_template(const Phrase *phrase, const char *at, const char *end)
{
    for (; at < end; at++) {
        if (*at == '{') {
            const char *close = find_outside(at + 1, end, '}');
            add_placeholder(phrase, at + 1, close);
            at = close;
        } else {
            text_add_char(phrase->out, *at);
        }
    }
}

void entry_explain(Text *out, const Entry *entry, const Explanation *with)
{
    add_template(&(Phrase){out, entry, with}, entry->explain,
                 entry->explain + strlen(entry->explain));
}

/* "have {target} evade" becomes "evade", and "the faction of {target}" becomes "its faction". */
static void word_for_self(Text *out, const char *template)
{
    static const char have[] = "have {target} ", of[] = " of {target}", the[] = "the ";
    static const char speaker[] = " ({use_talk_target?to|by or to} {target})";
    if (strncmp(template, have, strlen(have)) == 0)
        template += strlen(have);
    const char *owner = strstr(template, of), *article = NULL;
    for (const char *at = template; owner && (at = strstr(at, the)) && at < owner; at++)
        article = at;
    const char *aside = strstr(template, speaker);
    if (aside) {
        text_printf(out, "%.*s%s", (int)(aside - template), template, aside + strlen(speaker));
        return;
    }
    if (!article) {
        text_add(out, template);
        return;
    }
    const char *thing = article + strlen(the);
    text_printf(out, "%.*sits %.*s%s", (int)(article - template), template, (int)(owner - thing),
                thing, owner + strlen(of));
}

void action_explain(Text *out, const Content *content, const SmartRecord *record,
                    const ActionDef *action, const TargetDef *target)
{
    Text whom = {0};
    entry_explain(&whom, &target->entry,
                  &(Explanation){content, record->target_params, NULL, record->position});
    Entry entry = action->entry;
    Text template = {0};
    if (strcmp(target->entry.name, "self") == 0) {
        word_for_self(&template, entry.explain);
        entry.explain = text_string(&template);
    }
    entry_explain(
        out, &entry,
        &(Explanation){content, record->action_params, text_string(&whom), record->position});
    text_free(&template);
    text_free(&whom);
}

void condition_explain(Text *out, const Content *content, const ConditionRecord *record,
                       const ConditionDef *condition)
{
    static const char *const subjects[CONDITION_TARGETS] = {"the invoker", "the script's owner",
                                                            "its victim"};
    const char *subject = record->target < CONDITION_TARGETS ? subjects[record->target] : "nobody";
    if (record->negated)
        text_add(out, "not: ");
    entry_explain(out, &condition->entry,
                  &(Explanation){.content = content, .params = record->values, .target = subject});
    if (record->string_value && *record->string_value)
        text_printf(out, " '%s'", record->string_value);
}
