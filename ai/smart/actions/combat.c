/* Actions that start, steer and end fights. */
#include "ai/world/combat.h"
#include "ai/smart/actions/actions.h"
#include "ai/world/job.h"
#include "ai/world/motion.h"
#include "ai/world/speech.h"
#include "ai/world/spell.h"
#include "ai/world/threat.h"

#define PERCENT_PARAMS .params = {PARAM("increase", PERCENT), PARAM("decrease", PERCENT)}
#define BY_PERCENT "{increase? up by {increase}}{decrease? down by {decrease}}"

static void scale_threat(ActionCall *call, Unit *enemy)
{
    int64_t up = (int32_t)call->params[0], down = (int32_t)call->params[1];
    int64_t percent = up != 0 && dialect_of(enemy) == DIALECT_AZEROTH ? up : up - down;
    if (unit_is_creature(call->self))
        threat_change_percent(call->self, enemy,
                              percent < -100        ? -100
                              : percent > INT32_MAX ? INT32_MAX
                                                    : (int32_t)percent);
}

static const ActionDef threat_single_pct = {
    .entry = {"threat_single_pct", BOTH(13), PERCENT_PARAMS,
              .explain = "scale the threat of {target}" BY_PERCENT},
    .each_unit = scale_threat,
};

static void scale_all_threat(ActionCall *call, Unit *self)
{
    UnitList enemies = {0};
    threat_by_rank(self, &enemies);
    ARRAY_EACH (enemy, enemies)
        scale_threat(call, *enemy);
    unit_list_free(&enemies);
}

static const ActionDef threat_all_pct = {
    .entry = {"threat_all_pct", BOTH(14), PERCENT_PARAMS,
              .explain = "scale everyone's threat" BY_PERCENT},
    .as_creature = scale_all_threat,
};

static void add_threat(ActionCall *call, Unit *enemy)
{
    if (threat_has_list(call->self))
        threat_add(call->self, enemy, (float)call->params[0] - (float)call->params[1]);
}

static const ActionDef add_threat_action = {
    .entry = {"add_threat", BOTH(123), .params = {PARAM("increase", INT), PARAM("decrease", INT)},
              .explain = "add {increase}{decrease? less {decrease}} to the threat of {target}"},
    .each_unit = add_threat,
};

static void auto_attack(ActionCall *call, Unit *self)
{
    combat_set_swings(self, call->params[0]);
}

static const ActionDef auto_attack_action = {
    .entry = {"auto_attack", BOTH(20), .params = {PARAM("on", BOOL)},
              .explain = "turn its melee swings {on?on|off}"},
    .as_creature = auto_attack,
};

static void allow_combat_movement(ActionCall *call, Unit *self)
{
    combat_set_chases(self, call->params[0]);
}

static const ActionDef allow_combat_movement_action = {
    .entry = {"allow_combat_movement", BOTH(21), .params = {PARAM("on", BOOL)},
              .explain = "{on?chase its victim|stand its ground} in combat"},
    .as_creature = allow_combat_movement,
};

/* Here 0 is a value like any other: the target's edge, and its front. */
static void set_ranged_movement(ActionCall *call, Unit *target)
{
    float distance = fmaxf((float)call->params[0], 0.01F);
    bool obeys = target == call->self || smart_mind(target);
    if (obeys && target->victim && target->chases)
        motion_chase(target, target->victim, distance, 2 * PI + radians(call->params[1]));
}

static const ActionDef set_ranged_movement_action = {
    .entry = {"set_ranged_movement", BOTH(79),
              .params = {PARAM("distance", YARDS), PARAM("angle", DEGREES)},
              .explain = "have {target} chase at {distance}{angle? and {angle}}"},
    .each_creature = set_ranged_movement,
};

/* A summon has no spawn point, and keeps its home. */
static void evade(ActionCall *call, Unit *self)
{
    if (!call->params[0] && self->spawn)
        unit_set_home(self, self->spawn->position);
    combat_evade(self);
}

static const ActionDef evade_action = {
    .entry = {"evade", TRINITY(24), .params = {PARAM("keep_home", BOOL)},
              .explain = "evade to its {keep_home?home|spawn point}"},
    .as_creature = evade,
};

static void make_evade(ActionCall *call, Unit *target)
{
    (void)call;
    combat_evade(target);
}

static const ActionDef azeroth_evade_action = {
    .entry = {"evade", AZEROTH(24), .explain = "have {target} evade"},
    .each_creature = make_evade,
};

static void disable_evade(ActionCall *call, Unit *self)
{
    self->evade_disabled = call->params[0] != 0;
    unit_wake(self);
}

static const ActionDef disable_evade_action = {
    .entry = {"disable_evade", BOTH(117), .params = {PARAM("disabled", BOOL)},
              .explain = "{disabled?forbid|allow} its evades"},
    .as_creature = disable_evade,
};

static void flee_for_assist(ActionCall *call, Unit *self)
{
    if (self->victim)
        assist_flee_for_help(self);
    if (call->params[0])
        speech_chat(self, CHAT_EMOTE, "%s runs away in fear!", NULL);
}

static const ActionDef flee_for_assist_action = {
    .entry = {"flee_for_assist", BOTH(25), .params = {PARAM("with_emote", BOOL, LAX_IN_AZEROTH)},
              .explain = "flee for help{with_emote?, with the emote}"},
    .waits = WAITS_FOR_CONTROL,
    .as_creature = flee_for_assist,
};

static void flee(ActionCall *call, Unit *target)
{
    motion_flee(target, call->self, call->params[0]);
}

static const ActionDef flee_action = {
    .entry = {"flee", RETIRED(122), .params = {PARAM("duration", MS)},
              .explain = "have {target} flee{duration? for {duration}}",
              .replacement = "action 25"},
    .each_creature = flee,
};

#define HELP_PARAMS .params = {PARAM("radius", YARDS), PARAM("with_emote", BOOL)}

static void call_for_help(ActionCall *call, Unit *caller)
{
    assist_call_for_help(caller, search_radius(call->params[0]));
    if (call->params[1])
        speech_chat(caller, CHAT_EMOTE, "%s shouts for help!", NULL);
}

static const ActionDef call_for_help_action = {
    .entry = {"call_for_help", TRINITY(39), HELP_PARAMS,
              .explain = "call friends within {radius} to the fight"},
    .as_creature = call_for_help,
};

static const ActionDef azeroth_call_for_help_action = {
    .entry = {"call_for_help", AZEROTH(39), HELP_PARAMS,
              .explain = "have {target} call friends within {radius} to the fight"},
    .each_creature = call_for_help,
};

static void engage_all(Unit *creature, UnitList *players)
{
    ARRAY_EACH (player, *players)
        if ((*player)->alive && !unit_is_gm(*player))
            combat_engage(creature, *player);
    unit_list_free(players);
}

static void engage_dungeon(ActionCall *call, Unit *creature)
{
    UnitList players = {0};
    if (map_is_dungeon(creature->map))
        players_on_map(creature->map, &players);
    else
        action_warn(call, "works only in a dungeon");
    engage_all(creature, &players);
}

static const ActionDef engage_dungeon_action = {
    .entry = {"set_in_combat_with_zone", TRINITY(38),
              .explain = "engage every player in the dungeon"},
    .as_creature = engage_dungeon,
};

static void engage_zone(ActionCall *call, Unit *self)
{
    if (map_is_dungeon(self->map)) {
        ARRAY_EACH (target, *call->targets)
            if (unit_is_creature(*target))
                engage_dungeon(call, *target);
    } else if (call->targets->count > 0) {
        UnitList players = {0};
        float radius = search_radius(action_record(call)->target_params[2]);
        map_search(self, (Search){.kinds = FIND_PLAYERS, .radius = radius, .flat = true}, &players);
        engage_all(self, &players);
    }
}

static bool check_not_on_object(Check *check)
{
    return check->record->source_type != SOURCE_OBJECT ||
           check_refuse(check, "id-unsupported",
                        "action_type is 38, which source_type 1 cannot have");
}

static const ActionDef engage_zone_action = {
    .entry = {"set_in_combat_with_zone", AZEROTH(38), .check = check_not_on_object,
              .explain = "have {target} engage every player in the dungeon; elsewhere, engage "
                         "those within target_param3 yards"},
    .reads_targets = true,
    .as_creature = engage_zone,
};

static void attack_start(ActionCall *call, Unit *self)
{
    Unit *victim = dice_pick_unit(self, call->targets);
    if (victim && !unit_is_object(victim))
        combat_attack(self, victim);
}

static const ActionDef attack_start_action = {
    .entry = {"attack_start", BOTH(49), .explain = "attack {target}"},
    .reads_targets = true,
    .as_creature = attack_start,
};

static void attack_stop(ActionCall *call, Unit *target)
{
    (void)call;
    combat_stop_attacking(target);
}

static const ActionDef attack_stop_action = {
    .entry = {"attack_stop", IDS(46, 224), .explain = "have {target} stop attacking"},
    .each_unit = attack_stop,
};

static void stop_combat(ActionCall *call, Unit *self)
{
    (void)call;
    spell_interrupt(self, 0);
    combat_stop(self);
}

static const ActionDef combat_stop_action = {
    .entry = {"combat_stop", BOTH(27), .explain = "leave combat"},
    .as_creature = stop_combat,
};

static void kill_unit(ActionCall *call, Unit *target)
{
    (void)call;
    if (target->alive)
        combat_kill(target, target);
}

static const ActionDef kill_unit_action = {
    .entry = {"kill_unit", BOTH(51), .explain = "kill {target}"},
    .each_unit = kill_unit,
};

static void drop_dead(Unit *self, const Job *job)
{
    (void)job;
    kill_unit(NULL, self);
}

static void die(ActionCall *call, Unit *self)
{
    if (self->alive)
        unit_defer(self, call->params[0], (Job){.run = drop_dead});
}

static const ActionDef die_action = {
    .entry = {"die", BOTH(37), .params = {PARAM("delay", MS, IN_AZEROTH)},
              .explain = "die{delay? after {delay}}"},
    .as_creature = die,
};

Family combat_actions = {&threat_single_pct.entry,
                         &threat_all_pct.entry,
                         &add_threat_action.entry,
                         &auto_attack_action.entry,
                         &allow_combat_movement_action.entry,
                         &set_ranged_movement_action.entry,
                         &evade_action.entry,
                         &azeroth_evade_action.entry,
                         &disable_evade_action.entry,
                         &flee_for_assist_action.entry,
                         &flee_action.entry,
                         &call_for_help_action.entry,
                         &azeroth_call_for_help_action.entry,
                         &engage_dungeon_action.entry,
                         &engage_zone_action.entry,
                         &attack_start_action.entry,
                         &attack_stop_action.entry,
                         &combat_stop_action.entry,
                         &kill_unit_action.entry,
                         &die_action.entry,
                         NULL};
