/* Actions on game objects. */
#include "ai/smart/actions/actions.h"
#include "ai/world/creature.h"
#include "ai/world/object.h"

static void activate(ActionCall *call, Unit *object)
{
    object_set_loot_state(object, LOOT_READY, NULL);
    object_activate(object, call->invoker, call->params[0]);
}

static const ActionDef activate_action = {
    .entry = {"activate_gobject", BOTH(9),
              .params = {PARAM("alternative", BOOL, .unchecked = true, IN_AZEROTH)},
              .explain = "use {target} as a door or button"},
    .each_object = activate,
};

static void reset(ActionCall *call, Unit *object)
{
    (void)call;
    object_reset(object);
}

static const ActionDef reset_action = {
    .entry = {"reset_gobject", BOTH(32), .explain = "reset {target} as a door or button"},
    .each_object = reset,
};

/* The offset turns with the target: x is ahead of it, and y to its left. */
static void summon_go(ActionCall *call)
{
    enum { ENTRY, DESPAWN, LIFETIME };
    const uint32_t *params = call->params;
    Position offset = action_record(call)->position;
    if (unit_is_player(call->self))
        return;
    ARRAY_EACH (target, *call->targets) {
        Position at = unit_position(*target);
        at = position_step(position_step(at, at.facing, offset.x), at.facing + PI / 2, offset.y);
        at = position_plus(at, (Position){.z = offset.z, .facing = offset.facing});
        object_summon(call->self, params[ENTRY], at, params[DESPAWN], params[LIFETIME] == 0);
    }
    if (call->row->target->is_place)
        object_summon(call->self, params[ENTRY], offset, params[DESPAWN], params[LIFETIME] == 0);
}

static const ActionDef summon_go_action = {
    .entry = {"summon_go", TRINITY(50),
              .params = {PARAM("entry", OBJECT_ENTRY), PARAM("despawn", SECONDS),
                         PARAM("lifetime", ENUM, .values = "ends with its summoner|timed only")},
              .explain = "summon {entry} at {target}{despawn? for {despawn}}"},
    .reads_targets = true,
    .run = summon_go,
};

static void enable_temp_gobj(ActionCall *call, Unit *target)
{
    if (unit_is_object(target) && target->spawn && target->spawn->respawn_s < 0)
        object_respawn(target, call->params[0]);
    else if (!unit_is_player(target))
        action_warn(call, "works only on a game object whose spawntimesecs is negative");
}

static const ActionDef enable_temp_gobj_action = {
    .entry = {"enable_temp_gobj", TRINITY(70), .params = {PARAM("duration", SECONDS, .least = 1)},
              .explain = "make {target} appear for {duration}"},
    .each_target = enable_temp_gobj,
};

static void set_loot_state(ActionCall *call, Unit *object)
{
    if (call->params[0] <= LOOT_DEACTIVATED)
        object_set_loot_state(object, (LootState)call->params[0], NULL);
}

static const ActionDef set_loot_state_action = {
    .entry = {"go_set_loot_state", BOTH(99),
              .params = {PARAM("state", ENUM, .values = LOOT_STATES)},
              .explain = "set the loot state of {target} to {state}"},
    .each_object = set_loot_state,
};

static void set_go_state(ActionCall *call, Unit *object)
{
    if (call->params[0] <= OBJECT_ALTERNATIVE)
        object_set_state(object, (ObjectState)call->params[0]);
}

static const ActionDef set_go_state_action = {
    .entry = {"go_set_go_state", BOTH(118),
              .params = {PARAM("state", ENUM, .values = "active|ready|alternative")},
              .explain = "set the state of {target} to {state}"},
    .each_object = set_go_state,
};

static void send_custom_anim(ActionCall *call, Unit *object)
{
    trace_effect(object, "animation", call->params[0]);
}

static const ActionDef send_custom_anim_action = {
    .entry = {"send_go_custom_anim", RETIRED(93), .params = {PARAM("animation", INT)},
              .explain = "have {target} play animation {animation}", .replacement = "action 147"},
    .each_object = send_custom_anim,
};

static void remove_all_gameobjects(ActionCall *call, Unit *target)
{
    (void)call;
    UnitList summons = {0};
    creature_summons_of(target, &summons);
    ARRAY_EACH (summon, summons)
        if (unit_is_object(*summon))
            object_despawn(*summon, 0, 0);
    unit_list_free(&summons);
}

static const ActionDef remove_all_gameobjects_action = {
    .entry = {"remove_all_gameobjects", RETIRED(126),
              .explain = "remove the game objects that {target} summoned",
              .replacement = "action 41"},
    .each_unit = remove_all_gameobjects,
};

enum { LOCKED = 0x2, NOT_SELECTABLE = 0x10, OPERATIONS = 24 };
typedef enum { ONLY_SHOWN, USE, OPEN, DESTROY, CLOSE, REMOVE } Operation;

static const struct {
    Operation operation;
    uint32_t sets, clears; /* Flags. */
} operations[OPERATIONS] = {
    [5] = {.operation = USE},
    [6] = {.clears = LOCKED},
    [7] = {.sets = LOCKED},
    [8] = {.operation = USE},
    [9] = {OPEN, .clears = LOCKED},
    [10] = {.operation = CLOSE},
    [12] = {.operation = DESTROY},
    [13] = {.operation = CLOSE},
    [15] = {.operation = REMOVE},
    [16] = {.sets = NOT_SELECTABLE},
    [17] = {.clears = NOT_SELECTABLE},
    [18] = {CLOSE, .sets = LOCKED},
};

static void operate(ActionCall *call, Unit *object)
{
    uint32_t number = call->params[0] < OPERATIONS ? call->params[0] : 0;
    Operation operation = operations[number].operation;
    uint32_t sets = operations[number].sets, clears = operations[number].clears;
    Unit *user = unit_is_creature(call->self) ? call->self : NULL;
    if (operation == USE && user)
        object_use(object, user);
    else if ((operation == OPEN || operation == DESTROY) && user)
        object_activate(object, user, operation == DESTROY);
    else if (operation == CLOSE)
        object_reset(object);
    else if (operation == REMOVE)
        object_despawn(object, 0, 0);
    if (sets || clears)
        look_change_bits(object, LOOK_OBJECT_FLAGS, sets | clears, sets != 0);
    else if (operation == ONLY_SHOWN)
        trace_effect(object, "object_action", number);
}

#define OPERATION_NAMES                                                                   \
    "|animation 0|animation 1|animation 2|animation 3|disturb|unlock|lock|open|open and " \
    "unlock|close|toggle|destroy|rebuild|creation|despawn|make inert|make active|close and lock"

static const ActionDef operate_action = {
    .entry = {"activate_gameobject", TRINITY(147),
              .params = {PARAM("go_action", ENUM, .values = OPERATION_NAMES, .least = 1,
                               .most = OPERATIONS - 1),
                         PARAM("param", INT)},
              .explain = "apply '{go_action}' to {target}"},
    .each_object = operate,
};

static void azeroth_summon_go(ActionCall *call)
{
    enum { ENTRY, DESPAWN, BY_TARGET };
    const uint32_t *params = call->params;
    const SmartRecord *record = action_record(call);
    if (unit_is_player(call->self))
        return;
    ARRAY_EACH (target, *call->targets) {
        if (params[BY_TARGET])
            object_summon(*target, params[ENTRY], unit_position(call->self), params[DESPAWN], true);
        else
            object_summon(call->self, params[ENTRY],
                          position_plus(unit_position(*target), record->position), params[DESPAWN],
                          true);
    }
    if (record->target_type == TARGET_POSITION)
        object_summon(call->self, params[ENTRY], record->position, params[DESPAWN], true);
}

static const ActionDef azeroth_summon_go_action = {
    .entry = {"summon_go", AZEROTH(50),
              .params = {PARAM("entry", OBJECT_ENTRY), PARAM("despawn", SECONDS),
                         PARAM("by_target", BOOL, .unchecked = true), PARAM("lifetime", ENUM)},
              .explain = "{by_target?have {target} summon {entry} here|summon {entry} at "
                         "{target}}{despawn? for {despawn}}"},
    .reads_targets = true,
    .run = azeroth_summon_go,
};

Family object_actions = {&activate_action.entry,
                         &reset_action.entry,
                         &summon_go_action.entry,
                         &enable_temp_gobj_action.entry,
                         &set_loot_state_action.entry,
                         &set_go_state_action.entry,
                         &send_custom_anim_action.entry,
                         &remove_all_gameobjects_action.entry,
                         &operate_action.entry,
                         &azeroth_summon_go_action.entry,
                         NULL};
