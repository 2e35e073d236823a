/* Actions that bring creatures into the world and take them out. */
#include "ai/smart/actions/actions.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/object.h"

enum { PERSONAL = 0x1, BY_INVOKER = 0x2 };

#define SUMMON_TYPES                                                                         \
    "|when idle or decayed|when idle or dead|in any case|when idle|on death|after death|on " \
    "decay|by script"
#define SUMMON_PARAMS                                                                          \
    PARAM("entry", ENTRY), PARAM("type", ENUM, .values = SUMMON_TYPES, .least = 1, .most = 8), \
        PARAM("duration", MS), PARAM("attack", BOOL)
#define SUMMON_TERMS "{entry} at {target}, to vanish {type}{duration? after {duration}}"

static void set_on(Unit *summon, Unit *victim)
{
    if (victim && !unit_is_object(victim))
        combat_attack(summon, victim);
}

static void summon_at(const ActionCall *call, uint32_t flags, uint32_t count, Position at,
                      Unit *victim)
{
    enum { ENTRY, TYPE, DURATION };
    Unit *summoner = flags & BY_INVOKER ? call->invoker : call->self;
    SummonOrder order = {call->params[ENTRY], at, (SummonType)call->params[TYPE],
                         call->params[DURATION], .personal = flags & PERSONAL};
    for (uint32_t i = 0; summoner && i < count && i < SUMMONS_A_FAMILY; i++) {
        Unit *summon = creature_summon(summoner, &order);
        if (!summon)
            return;
        set_on(summon, victim);
    }
}

static void summon_creature(ActionCall *call)
{
    enum { ATTACK = 3, FLAGS, COUNT };
    uint32_t flags = call->params[FLAGS], count = call->params[COUNT] ? call->params[COUNT] : 1;
    bool attacks = call->params[ATTACK];
    Position written = action_record(call)->position;
    ARRAY_EACH (target, *call->targets)
        summon_at(call, flags, count, position_plus(unit_position(*target), written),
                  attacks ? *target : NULL);
    if (call->row->target->is_place)
        summon_at(call, flags, count, action_place(call), attacks ? call->invoker : NULL);
}

static const ActionDef summon_creature_action = {
    .entry = {"summon_creature", TRINITY(12),
              .params = {SUMMON_PARAMS, PARAM("flags", MASK), PARAM("count", INT)},
              .explain = "summon {count?{count} of }" SUMMON_TERMS "{attack?, and have it attack}"},
    .reads_targets = true,
    .run = summon_creature,
};

static void azeroth_summon_creature(ActionCall *call)
{
    enum { ATTACK = 3, ATTACK_OWNER, FLAGS };
    enum { POINTS = 1, AROUND_SELF };
    const SmartRecord *record = action_record(call);
    uint32_t flags = call->params[FLAGS];
    bool attacks = call->params[ATTACK];
    Unit *otherwise =
        call->params[ATTACK_OWNER] && unit_is_creature(call->self) ? call->self : NULL;
    Unit *victim = attacks && call->invoker ? call->invoker : otherwise;
    ARRAY_EACH (target, *call->targets)
        summon_at(call, flags, 1, position_plus(unit_position(*target), record->position),
                  attacks ? *target : otherwise);
    if (record->target_type == TARGET_POSITION)
        summon_at(call, flags & ~(uint32_t)PERSONAL, 1, record->position, victim);
    if (record->target_type != TARGET_RANDOM_POINT)
        return;
    Position centre =
        record->target_params[AROUND_SELF] ? unit_position(call->self) : record->position;
    for (uint32_t i = 0; i < record->target_params[POINTS] && i < SUMMONS_A_FAMILY; i++)
        summon_at(call, flags, 1, action_point_near(call, centre), victim);
}

static const ActionDef azeroth_summon_creature_action = {
    .entry = {"summon_creature", AZEROTH(12),
              .params = {SUMMON_PARAMS, PARAM("attack_owner", BOOL, .unchecked = true),
                         PARAM("flags", MASK)},
              .explain =
                  "summon " SUMMON_TERMS
                  "{attack?, and have it attack|{attack_owner?, and have it attack its summoner}}"},
    .reads_targets = true,
    .run = azeroth_summon_creature,
};

static void summon_group(ActionCall *call)
{
    enum { GROUP, ATTACK_INVOKER, ATTACK_OWNER };
    Unit *self = call->self;
    GroupSummons members = content_group_summons(unit_content(self), self->entry);
    UnitList summons = {0};
    bool known = false;
    ARRAY_EACH (member, members) {
        if (member->group != (uint8_t)call->params[GROUP] ||
            member->summoner_type != unit_is_object(self))
            continue;
        SummonOrder order = {member->entry, member->position, (SummonType)member->summon_type,
                             .duration_ms = member->duration_ms};
        unit_list_add(&summons, creature_summon(self, &order));
        known = true;
    }
    if (!known)
        action_warn(call, "names a group that is not in creature_summon_groups");
    Unit *victim = call->params[ATTACK_INVOKER] ? call->invoker : NULL;
    ARRAY_EACH (summon, summons)
        set_on(*summon, !victim && call->params[ATTACK_OWNER] ? self : victim);
    unit_list_free(&summons);
}

static const ActionDef summon_group_action = {
    .entry = {"summon_creature_group", BOTH(107),
              .params = {PARAM("group", SUMMON_GROUP),
                         PARAM("attack_invoker", BOOL, .unchecked = true),
                         PARAM("attack_owner", BOOL, IN_AZEROTH)},
              .explain = "summon its group {group}{attack_invoker? to attack the "
                         "invoker|{attack_owner? to attack it}}"},
    .run = summon_group,
};

/* Never at once, so that the rest of the chain still has its creature. */
static void force_despawn(ActionCall *call, Unit *target)
{
    enum { DELAY, RESPAWN, REMOVE_NOW };
    uint32_t delay_ms = call->params[DELAY] && !call->params[REMOVE_NOW] ? call->params[DELAY] : 1;
    if (call->params[REMOVE_NOW] && unit_is_creature(target))
        creature_bar_respawn(target, true);
    if (unit_is_creature(target))
        creature_despawn(target, delay_ms, call->params[RESPAWN]);
    else if (unit_is_object(target))
        object_despawn(target, delay_ms, call->params[RESPAWN]);
}

static const ActionDef force_despawn_action = {
    .entry = {"force_despawn", BOTH(41),
              .params = {PARAM("delay", MS), PARAM("respawn", SECONDS),
                         PARAM("remove_now", BOOL, IN_AZEROTH)},
              .explain =
                  "despawn {target}{delay? after {delay}}{respawn?, to respawn in {respawn}}"},
    .each_target = force_despawn,
};

static void set_corpse_delay(ActionCall *call, Unit *target)
{
    creature_set_corpse_time(target, call->params[0], call->params[1]);
}

static const ActionDef set_corpse_delay_action = {
    .entry = {"set_corpse_delay", BOTH(116),
              .params = {PARAM("delay", SECONDS),
                         PARAM("apply_loot_ratio", BOOL, .unchecked = true, IN_TRINITY)},
              .explain = "let the corpse of {target} lie for {delay}"},
    .each_creature = set_corpse_delay,
};

static void respawn_by_spawnid(ActionCall *call)
{
    map_respawn(call->self->map, call->params[0] ? UNIT_OBJECT : UNIT_CREATURE, call->params[1]);
}

static bool check_spawn(Check *check)
{
    return check_reference(check, 1, check->params[0] ? PARAM_OBJECT_GUID : PARAM_GUID);
}

static const ActionDef respawn_by_spawnid_action = {
    .entry = {"respawn_by_spawnid", TRINITY(133),
              .params = {PARAM("is_gameobject", BOOL), PARAM("guid", INT)},
              .explain = "respawn {is_gameobject?game object }spawn {guid} now",
              .check = check_spawn},
    .run = respawn_by_spawnid,
};

static void respawn_target(ActionCall *call, Unit *target)
{
    if (unit_is_object(target))
        object_respawn(target, call->params[0]);
    else
        creature_respawn(target, 0);
}

static const ActionDef respawn_target_action = {
    .entry = {"respawn_target", AZEROTH(70), .params = {PARAM("go_respawn", SECONDS)},
              .explain = "respawn {target}{go_respawn?, a game object for {go_respawn}}"},
    .each_target = respawn_target,
};

static void scripted_spawn(ActionCall *call, Unit *target)
{
    enum { MODE, FIRST_LEAST, FIRST_MOST, RESPAWN, CORPSE, KEEP };
    enum { FORBID, ONCE, ALLOW };
    const uint32_t *params = call->params;
    if (params[MODE] > ALLOW)
        return;
    creature_bar_respawn(target, params[MODE] != ALLOW);
    if (params[MODE] == FORBID && !params[KEEP])
        creature_despawn(target, 0, 0);
    else if (params[MODE] == ONCE)
        creature_respawn(target, 0);
    if (params[MODE] != ALLOW)
        return;
    creature_respawn(target, params[FIRST_MOST]
                                 ? dice_range(call->self, params[FIRST_LEAST], params[FIRST_MOST])
                                 : 0);
    if (params[RESPAWN])
        creature_set_respawn_time(target, params[RESPAWN]);
    if (params[CORPSE])
        creature_set_corpse_time(target, params[CORPSE], true);
}

static const ActionDef scripted_spawn_action = {
    .entry = {"scripted_spawn", AZEROTH(226),
              .params = {PARAM("mode", ENUM, .values = "never|once|freely"),
                         PARAM("first_min", SECONDS), PARAM("first_max", SECONDS),
                         PARAM("respawn", SECONDS), PARAM("corpse", SECONDS),
                         PARAM("keep", BOOL, .unchecked = true)},
              .explain = "let {target} respawn {mode}{first_max?, first after "
                         "{first_min..}}{respawn?, then after {respawn}}"},
    .each_creature = scripted_spawn,
};

Family summon_actions = {&summon_creature_action.entry,
                         &azeroth_summon_creature_action.entry,
                         &summon_group_action.entry,
                         &force_despawn_action.entry,
                         &set_corpse_delay_action.entry,
                         &respawn_by_spawnid_action.entry,
                         &respawn_target_action.entry,
                         &scripted_spawn_action.entry,
                         NULL};
