#include "ai/smart/reference.h"

#include "ai/smart/explain.h"

static const char introduction[] =
    "# SmartAI reference\n\n"
    "Every event, action, target and condition that npcsim loads. `make reference` writes this "
    "page\nfrom the catalogue in `ai/smart`; edit that, not the page.\n\n"
    "- **TC** and **AC** are the ids in TrinityCore 3.3.5 and AzerothCore. An id in parentheses "
    "is\n  retired: it runs only in a world made with `--legacy`.\n"
    "- Parameters are in column order. One marked TC or AC is read only by that server. The "
    "loader\n  rejects a row whose value is outside the limits given, names a row that does not "
    "exist, or has\n  a `_max` below its `_min`.\n"
    "- Spells, sounds, emotes, models, maps and factions are never checked. Items, game objects, "
    "game\n  events, area triggers and quest flags are checked once their table has rows.\n"
    "- In a meaning, [words] apply when their parameter is not 0, and [this / that] when it is "
    "not 0\n  and when it is.\n"
    "- A *polled* event is tested whenever its timer has run out. With both repeat times 0 it "
    "fires\n  once, unless it is marked *endless*.\n"
    "- What only a game client would show, such as a sound or a model, makes an `effect` record.\n"
    "- Players form no groups, so a party is one player.\n\n"
    "[azerothcore.md](azerothcore.md) has the differences between the two servers' engines.\n";

static const char *const headings[ENTRY_KINDS] = {"Events", "Actions", "Targets", "Conditions"};

static const char *const type_names[PARAM_CLIENT_ID + 1] = {
    [PARAM_BOOL] = "0 or 1",
    [PARAM_MASK] = "mask",
    [PARAM_MS] = "ms",
    [PARAM_SECONDS] = "s",
    [PARAM_YARDS] = "yd",
    [PARAM_PERCENT] = "%",
    [PARAM_DEGREES] = "degrees",
    [PARAM_PHASE] = "0 to 12",
    [PARAM_PHASE_MASK] = "phase mask",
    [PARAM_ENTRY] = "creature_template",
    [PARAM_GUID] = "creature",
    [PARAM_OBJECT_ENTRY] = "gameobject_template",
    [PARAM_OBJECT_GUID] = "gameobject",
    [PARAM_TEXT_GROUP] = "creature_text",
    [PARAM_SUMMON_GROUP] = "creature_summon_groups",
};

/* Notes go in one pair of parentheses, between semicolons. */
static void start_note(Text *out, size_t start)
{
    text_add(out, out->length == start ? " (" : "; ");
}

static void add_value_names(Text *out, const char *names)
{
    const char *separator = "";
    for (uint32_t value = 0; names; value++) {
        size_t length = strcspn(names, "|");
        if (length) {
            text_printf(out, "%s%u %.*s", separator, value, (int)length, names);
            separator = ", ";
        }
        names = names[length] ? names + length + 1 : NULL;
    }
}

static void add_param(Text *out, const ParamDef *param)
{
    text_printf(out, "`%s`", param->name);
    size_t start = out->length;
    if (param->values || type_names[param->type]) {
        start_note(out, start);
        add_value_names(out, param->values);
        text_add(out, param->values ? "" : type_names[param->type]);
    }
    if (param->zero_means) {
        start_note(out, start);
        text_printf(out, "0: %s", param->zero_means);
    }
    if (param->least || param->most) {
        start_note(out, start);
        text_printf(out, "%u ", param->least);
        if (param->most)
            text_printf(out, "to %u", param->most);
        else
            text_add(out, "or more");
    }
    if (param->not_in) {
        start_note(out, start);
        text_add(out, param_is_read(param, DIALECT_TRINITY) ? "TC" : "AC");
    }
    text_add(out, out->length > start ? ")" : "");
}

static void add_ids(Text *out, const Entry *entry)
{
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        DialectId id = entry->id[dialect];
        if (id.status == ID_ABSENT)
            text_add(out, "| ");
        else
            text_printf(out, id.status == ID_LIVE ? "| %u " : "| (%u) ", id.id);
    }
}

static void add_event_notes(Text *out, const EventDef *event)
{
    static const char *const owners[] = {
        [FOR_CREATURES] = "",
        [FOR_CREATURES_AND_OBJECTS] = " Also for game objects.",
        [FOR_OBJECTS] = " Only for game objects.",
        [FOR_AREA_TRIGGERS] = " Only for area triggers.",
        [FOR_ANY_SCRIPT] = "",
        [FOR_NO_SCRIPT] = " Neither server loads such scripts.",
    };
    if (event->polling != NOT_POLLED)
        text_add(out, event->repeats_at_zero ? " Polled, endless." : " Polled.");
    text_add(out, event->has_invoker ? " Has an invoker." : "");
    text_add(out, event->skips_conditions ? " Ignores conditions." : "");
    text_add(out, owners[event->owners]);
}

static void add_row(Text *out, EntryKind kind, const Entry *entry)
{
    add_ids(out, entry);
    text_printf(out, "| %s | ", entry->name);
    for (uint32_t i = 0; i < SMART_PARAMS && entry->params[i].name; i++) {
        text_add(out, i ? ", " : "");
        add_param(out, &entry->params[i]);
    }
    text_add(out, " | ");
    entry_explain(out, entry,
                  &(Explanation){.target = kind == ENTRY_CONDITION ? "the subject" : "the target"});
    text_add(out, ".");
    if (kind == ENTRY_EVENT)
        add_event_notes(out, (const EventDef *)entry);
    if (entry->replacement)
        text_printf(out, " Today's TC uses %s.", entry->replacement);
    text_add(out, entry->not_simulated ? " [Not simulated](#not-simulated). |\n" : " |\n");
}

static void add_shortfall(Text *out, EntryKind kind, const Entry *entry)
{
    if (!entry->not_simulated)
        return;
    add_ids(out, entry);
    text_printf(out, "| %s %s | %s |\n", entry_kind_name(kind), entry->name, entry->not_simulated);
}

/* By TrinityCore's id where there is one, else by AzerothCore's. */
static void add_in_order(Text *out, EntryKind kind, void (*add)(Text *, EntryKind, const Entry *))
{
    for (uint32_t id = 0; id < CATALOGUE_IDS; id++) {
        const Entry *trinity = catalogue_by_id(kind, DIALECT_TRINITY, id);
        const Entry *azeroth = catalogue_by_id(kind, DIALECT_AZEROTH, id);
        if (trinity)
            add(out, kind, trinity);
        if (azeroth && azeroth->id[DIALECT_TRINITY].status == ID_ABSENT)
            add(out, kind, azeroth);
    }
}

void catalogue_reference(Text *out)
{
    text_add(out, introduction);
    text_add(out,
             "\n## Not simulated\n\n"
             "A row that uses one of these is reported once, when the world loads. It still "
             "runs, and its link\nis followed.\n\n| TC | AC | what | why |\n|---|---|---|---|\n");
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++)
        add_in_order(out, kind, add_shortfall);
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) {
        text_printf(out,
                    "\n## %s\n\n| TC | AC | name | parameters | meaning |\n|---|---|---|---|---|\n",
                    headings[kind]);
        add_in_order(out, kind, add_row);
    }
}
