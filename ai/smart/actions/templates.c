/* The action that installs canned rows. They are written in TrinityCore's parameters, whatever the
   world's dialect. */
#include "ai/smart/actions/actions.h"
#include "ai/smart/compile/compile.h"
#include "ai/world/motion.h"
#include "ai/world/object.h"

enum { MOST_ROWS = 8, FIRST_ID = 60000 };
enum { CASTER = 1, TURRET, CAGE = 4, CAPTIVE };

typedef struct Step {
    const char *name;
    uint32_t params[SMART_PARAMS];
} Step;

typedef struct Builder {
    Content *content;
    const SmartRecord *caller;
    Row *rows;
    uint32_t count;
    uint32_t phase_mask, flags; /* For the rows that follow. */
} Builder;

#define STEP(label, ...) ((Step){label, {__VA_ARGS__}})
#define NOBODY_STEP STEP("none", 0)

static const Entry *take_step(EntryKind kind, Step step, uint32_t *id, uint32_t *params,
                              size_t size)
{
    const Entry *entry = catalogue_by_name(kind, DIALECT_TRINITY, step.name);
    *id =
        entry
            ->id[entry->id[DIALECT_TRINITY].status == ID_ABSENT ? DIALECT_AZEROTH : DIALECT_TRINITY]
            .id;
    memcpy(params, step.params, size);
    return entry;
}

static void add(Builder *builder, Step event, Step action, Step target)
{
    SmartRecord *record = arena_alloc(&builder->content->arena, 1, sizeof *record);
    *record = (SmartRecord){.entryorguid = builder->caller->entryorguid,
                            .source_type = builder->caller->source_type,
                            .id = FIRST_ID + builder->count,
                            .phase_mask = builder->phase_mask,
                            .chance = 100,
                            .flags = builder->flags,
                            .comment = "From an AI template"};
    builder->rows[builder->count++] = (Row){
        .record = record,
        .event = (const EventDef *)take_step(ENTRY_EVENT, event, &record->event_type,
                                             record->event_params, sizeof record->event_params),
        .action = (const ActionDef *)take_step(ENTRY_ACTION, action, &record->action_type,
                                               record->action_params, sizeof record->action_params),
        .target = (const TargetDef *)take_step(ENTRY_TARGET, target, &record->target_type,
                                               record->target_params, sizeof record->target_params),
        .flags = builder->flags,
        .link = NO_LINK,
    };
}

/* The calling row's first target parameter holds the cast flags. */
static void add_casting(Builder *builder, const uint32_t *params)
{
    enum { SPELL, LEAST, MOST };
    add(builder, STEP("update_ic", 0, 0, params[LEAST], params[MOST]),
        STEP("cast", params[SPELL], builder->caller->target_params[0]), STEP("victim", 0));
}

/* Phase 1 is casting from afar; phase 0, out of mana, is melee. */
static void build_caster(Builder *builder, const uint32_t *params)
{
    uint32_t range = params[3], low_mana = params[4];
    builder->phase_mask = 1;
    add_casting(builder, params);
    add(builder, STEP("range", range, 300, 500, 500), STEP("allow_combat_movement", 1),
        NOBODY_STEP);
    add(builder, STEP("range", 0, range > 10 ? range - 10 : 0, 500, 500),
        STEP("allow_combat_movement", 0), NOBODY_STEP);
    builder->phase_mask = 0;
    add(builder, STEP("mana_pct", low_mana > 85 ? 100 : low_mana + 15, 100, 1000, 1000),
        STEP("set_event_phase", 1), NOBODY_STEP);
    add(builder, STEP("mana_pct", 0, low_mana, 1000, 1000), STEP("set_event_phase", 0),
        NOBODY_STEP);
    add(builder, STEP("mana_pct", 0, low_mana, 1000, 1000), STEP("allow_combat_movement", 1),
        NOBODY_STEP);
}

static void build_turret(Builder *builder, const uint32_t *params)
{
    add_casting(builder, params);
    add(builder, STEP("just_created", 0), STEP("allow_combat_movement", 0), NOBODY_STEP);
}

/* On being opened it frees the captive, and credits the opener at once or when that reports back.
 */
static void build_cage(Builder *builder, const uint32_t *params)
{
    enum { CAPTIVE_ENTRY, CREDIT_AT_END };
    Step opened = STEP("go_loot_state_changed", LOOT_ACTIVATED);
    add(builder, opened, STEP("store_target_list", 1),
        STEP("closest_creature", params[CAPTIVE_ENTRY], 10));
    add(builder, opened, STEP("store_target_list", 2), STEP("action_invoker", 0));
    add(builder, opened, STEP("set_data", 0, 0), STEP("stored", 1));
    add(builder, params[CREDIT_AT_END] ? STEP("data_set", 0, 0) : opened,
        STEP("call_killedmonster", params[CAPTIVE_ENTRY]), STEP("stored", 2));
}

static void build_captive(Builder *builder, const uint32_t *params)
{
    enum { CAGE_ENTRY, DESPAWN, RUN, DISTANCE, GROUP };
    Step freed = STEP("data_set", 0, 0),
         arrived = STEP("movementinform", ARRIVED_AT_POINT, POINT_UNNAMED);
    builder->flags = ROW_ONCE;
    add(builder, STEP("update", 0), STEP("reset_gobject", 0),
        STEP("gameobject_distance", params[CAGE_ENTRY], 5));
    add(builder, freed, STEP("store_target_list", 1),
        STEP("closest_gameobject", params[CAGE_ENTRY], 10));
    add(builder, freed, STEP("set_run", params[RUN]), NOBODY_STEP);
    add(builder, freed, STEP("set_event_phase", 1), NOBODY_STEP);
    builder->phase_mask = 1;
    add(builder, STEP("update", 1000, 1000), STEP("move_forward", params[DISTANCE]), NOBODY_STEP);
    add(builder, arrived, STEP("set_data", 0, 0), STEP("stored", 1));
    add(builder, arrived, STEP("force_despawn", params[DESPAWN]), STEP("self", 0));
    if (content_text_group(builder->content, (uint32_t)builder->caller->entryorguid, params[GROUP])
            .count > 0)
        add(builder, arrived, STEP("talk", params[GROUP]), NOBODY_STEP);
}

static void prepare_template(Content *content, Row *row)
{
    static void (*const builds[CAPTIVE + 1])(Builder *,
                                             const uint32_t *) = {[CASTER] = build_caster,
                                                                  [TURRET] = build_turret,
                                                                  [CAGE] = build_cage,
                                                                  [CAPTIVE] = build_captive};
    const uint32_t *params = row->record->action_params;
    if (params[0] > CAPTIVE || !builds[params[0]])
        return;
    Builder builder = {content, row->record,
                       .rows = arena_alloc(&content->arena, MOST_ROWS, sizeof(Row))};
    builds[params[0]](&builder, params + 1);
    Script script = compile_script(builder.rows, builder.count);
    row->installs = arena_copy(&content->arena, &script, 1, sizeof script);
}

static void install_template(ActionCall *call)
{
    if (call->row->installs)
        mind_install_rows(call->mind, call->row->installs);
}

static const ActionDef install_ai_template = {
    .entry = {"install_ai_template", RETIRED(58),
              .params = {PARAM("template", ENUM,
                               .values = "basic|caster|turret|passive|cage|captive",
                               .most = CAPTIVE),
                         PARAM("a", INT), PARAM("b", INT), PARAM("c", INT), PARAM("d", INT),
                         PARAM("e", INT)},
              .explain = "install the rows of the {template} template ({a}, {b}, {c}, {d}, {e})"},
    .needs_mind = true,
    .run = install_template,
    .prepare = prepare_template,
};

Family template_actions = {&install_ai_template.entry, NULL};
