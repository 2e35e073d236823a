#include "db/explain/phrases.h"

#include "ai/smart/explain.h"

#include <stdio.h>

enum { LAST_STAND_STATE = 9 };

void phrase_event(Text *out, const Atlas *atlas, const Line *line)
{
    const SmartRecord *record = line->record;
    if (line->event)
        entry_explain(out, &line->event->entry,
                      &(Explanation){atlas->content, record->event_params, NULL, record->position});
    else
        text_printf(out, "never: this server has no event_type %u", record->event_type);
}

void phrase_target(Text *out, const Atlas *atlas, const Line *line)
{
    const SmartRecord *record = line->record;
    if (line->target)
        entry_explain(
            out, &line->target->entry,
            &(Explanation){atlas->content, record->target_params, NULL, record->position});
    else
        text_add(out, "nobody");
}

static void begin_limit(Text *out, size_t start)
{
    text_add(out, out->length == start ? " (" : ", ");
}

static void add_flags(Text *out, size_t start, const Line *line)
{
    static const struct {
        uint32_t flag;
        const char *words;
    } flags[] = {{0x2, "in normal dungeons and 10-player raids"},
                 {0x4, "in heroic dungeons and 25-player raids"},
                 {0x8, "in heroic 10-player raids"},
                 {0x10, "in heroic 25-player raids"},
                 {ROW_DEBUG, "in debug builds only"},
                 {ROW_WHILE_CHARMED, "also while charmed"}};
    uint32_t given = line->record->flags & ~(line_is_step(line) ? (uint32_t)ROW_DIFFICULTIES : 0);
    if ((given & ROW_DIFFICULTIES) == ROW_DIFFICULTIES) {
        begin_limit(out, start);
        text_add(out, "in any dungeon or raid");
        given &= ~(uint32_t)ROW_DIFFICULTIES;
    }
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (given & flags[i].flag) {
            begin_limit(out, start);
            text_add(out, flags[i].words);
        }
    }
}

void phrase_limits(Text *out, const Atlas *atlas, const Line *line)
{
    const SmartRecord *record = line->record;
    size_t start = out->length;
    if (record->phase_mask) {
        begin_limit(out, start);
        text_add(out, "in phase ");
        param_explain(out, atlas->content, &(ParamDef){.type = PARAM_PHASE_MASK},
                      record->phase_mask);
    }
    if (record->chance > 0 && record->chance < 100) {
        bool rolled =
            !line_is_on(line, ON_LINK) || atlas->content->settings.dialect == DIALECT_AZEROTH;
        begin_limit(out, start);
        text_printf(out, rolled ? "%u%% chance" : "its chance of %u%% is ignored", record->chance);
    }
    if (!line_is_step(line) &&
        ((record->flags & ROW_ONCE) || (line_is_periodic(line) && !line_has_repeat(line)))) {
        begin_limit(out, start);
        text_add(out, record->flags & ROW_KEEP_ON_RESET ? "once, even across resets" : "once");
    }
    add_flags(out, start, line);
    text_add(out, out->length > start ? ")" : "");
}

#define TALK_TIMES "{delay? after {delay}}{duration?, lasting {duration}}"

static const char *talk_template(const Line *line)
{
    uint32_t target = line->record->target_type;
    if (IS_ONE_OF(target, AT_NOBODY, AT_SELF))
        return "say {group}" TALK_TIMES;
    if (line->record->action_params[2] || (!line->aimed_at.count && target != AT_OWNER))
        return "say {group} to {target}" TALK_TIMES;
    return "have {target} say {group}" TALK_TIMES;
}

/* Where the meaning turns on the kind of target or on another parameter, which the catalogue's one
   template for an action cannot say. */
static void reword(Entry *entry, const Line *line)
{
    const SmartRecord *record = line->record;
    const uint32_t *params = record->action_params;
    bool is_stand_state = IS_ONE_OF(record->action_type, DO_SET_POSE, DO_CLEAR_POSE) && !params[1];
    if (record->action_type == DO_TALK) {
        entry->explain = talk_template(line);
    } else if (record->action_type == DO_FACE && record->target_type == AT_SELF) {
        entry->explain = "turn {random?at random|{turn?by {turn}|to its home facing}}";
    } else if (record->action_type == DO_FACE && record->target_type == AT_POSITION) {
        entry->explain = "turn {random?at random|{turn?by {turn}|to {facing}}}";
    } else if (is_stand_state) {
        entry->explain =
            record->action_type == DO_SET_POSE ? "have {target} {value}" : "have {target} stand up";
        entry->params[0].values = "stand|sit|sit on a chair|sleep|sit on a low chair|sit on a "
                                  "chair|sit on a high chair|lie dead|kneel|submerge";
        if (record->action_type == DO_SET_POSE && params[0] > LAST_STAND_STATE)
            entry->explain = line->action->entry.explain;
    }
}

/* Few spells are in sim_spell, but by convention a row's comment says "Cast 'Fireball'". */
static void name_spell_from_comment(Text *out, size_t start, const Line *line)
{
    const char *comment = line->record->comment;
    const char *verb = strstr(comment, "Cast '");
    verb = verb ? verb : strstr(comment, "Aura '");
    const char *name = verb ? strchr(verb, '\'') + 1 : NULL;
    const char *end = name;
    while (end && (end = strchr(end, '\'')) && end[1] && end[1] != ' ')
        end++;
    char unnamed[32];
    snprintf(unnamed, sizeof unnamed, "spell %u", line->record->action_params[0]);
    const char *found = strstr(text_string(out) + start, unnamed);
    if (!end || end == name || !found || line->action->entry.params[0].type != PARAM_SPELL)
        return;
    Text rest = {0};
    text_add(&rest, found + strlen(unnamed));
    text_truncate(out, (size_t)(found - out->bytes));
    text_printf(out, "'%.*s' (%u)%s", (int)(end - name), name, line->record->action_params[0],
                text_string(&rest));
    text_free(&rest);
}

void phrase_action(Text *out, const Atlas *atlas, const Line *line)
{
    const SmartRecord *record = line->record;
    size_t start = out->length;
    if (!line->action) {
        text_printf(out, "nothing: this server has no action_type %u", record->action_type);
    } else if (!line->target) {
        text_printf(out, "nothing: this server has no target_type %u", record->target_type);
    } else {
        ActionDef action = *line->action;
        reword(&action.entry, line);
        action_explain(out, atlas->content, record, &action, line->target);
        name_spell_from_comment(out, start, line);
    }
}

void phrase_condition(Text *out, const Atlas *atlas, const ConditionRecord *record)
{
    const Entry *entry = catalogue_find(&atlas->catalogue, ENTRY_CONDITION, (uint32_t)record->type);
    if (entry)
        condition_explain(out, atlas->content, record, (const ConditionDef *)entry);
    else if (record->type < 0)
        text_printf(out, "the shared conditions %d hold", record->type);
    else
        text_printf(out, "(dropped: this server has no ConditionTypeOrReference %d)", record->type);
}

void phrase_speech(Text *out, const TextLine *speech)
{
    uint32_t type = speech->type;
    text_printf(out, "%s \"%s\"",
                type == CHAT_YELL                                  ? "yells"
                : IS_ONE_OF(type, CHAT_WHISPER, CHAT_BOSS_WHISPER) ? "whispers"
                : IS_ONE_OF(type, CHAT_EMOTE, CHAT_BOSS_EMOTE)     ? "emotes"
                                                                   : "says",
                speech->text);
}
