/* What the files of ai/world call in one another. Nothing outside ai/world includes this.

   Each `*_update` is one step of a unit's turn, and each `*_due` gives the time at which that step
   next has something to do. A unit sleeps until the soonest of them. */
#pragma once

#include "ai/content/rules.h"
#include "ai/world/combat.h"
#include "ai/world/faction.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"
#include "ai/world/state.h"
#include "ai/world/threat.h"

static inline const Rules *rules_of(const Unit *unit)
{
    return content_rules(unit->map->content);
}

/* schedule.c */
void schedule_wake_at(Unit *unit, Millis time);
void schedule_free(Map *map);
/* Call once in a tick, right before the first schedule_next(). */
void schedule_begin_turns(Map *map);
Unit *schedule_next(Map *map);
/* The time of the first tick at or after `time`. */
Millis schedule_round_up(const Map *map, Millis time);

/* profile.c */
void profile_sample(const Unit *unit);
void profile_free(Map *map);

static inline void profile_count_step(const Unit *unit)
{
    if (unit->map->meter.to_skip > 0)
        unit->map->meter.to_skip--;
    else
        profile_sample(unit);
}

/* map.c */
Map *map_create(World *world, uint32_t id);
void map_free(Map *map);
void map_take_content(Map *map, const Content *content);
void map_tick(Map *map, Millis now);
/* A unit in a fresh slot, not yet on the grid, with no brain. */
Unit *map_new_unit(Map *map, UnitKind kind, uint64_t identity);
/* Ends its casts, auras and fights, and frees its slot at the end of the tick. */
void map_remove_unit(Unit *unit);
void map_sweep(Map *map);

/* How far a player sees, in yards. */
static inline float map_visibility(const Map *map)
{
    return map->kind == MAP_CONTINENT ? 100.0F : map->kind == MAP_BATTLEGROUND ? 533.0F : 170.0F;
}

/* world.c */
/* Makes the map if it is not there yet. */
Map *world_map(World *world, uint32_t id);
/* Where the map is, or would be, in `world->maps`. */
uint32_t world_map_index(const World *world, uint32_t id);

/* unit.c */
UnitExtras *unit_extras(Unit *unit);
/* Wakes the unit, and all that fight, chase or follow it. */
void unit_changed(Unit *unit);
/* From now on a change of `other` wakes `unit`. */
void unit_depend_on(Unit *unit, Unit *other);

/* brain.c */
extern const BrainType brain_none;
const BrainType *brain_choose(Unit *unit);
void brain_install(Unit *unit, const BrainType *brain);
void brain_start(Unit *unit);
void brain_destroy(Unit *unit);
/* Bracket a call into a brain that scripts can nest. */
bool brain_enter(Unit *unit);
void brain_leave(Unit *unit);

/* grid.c */
/* How far outside its cell a unit may be. */
#define CELL_MARGIN 10.0F
/* Units under 64 yards apart are then always filed in the same cell or in neighbours. */
#define CELL_SIZE (64.0F + 2 * CELL_MARGIN)
void grid_place(Unit *unit);
void grid_remove(Unit *unit);
/* Call when the unit's faction or watching has changed. */
void grid_note_change(Unit *unit);
Millis grid_crossing_time(const Unit *unit);
/* Makes the cell's summaries exact. */
void grid_refresh_summary(Cell *cell);
void grid_free(Map *map);
void sort_by_turn(UnitList *list, uint32_t from);

/* sight.c */
void sight_note_faction(Unit *unit);
void sight_forget_factions(Map *map);
void sight_note_move(Unit *unit);
void sight_check_now(Unit *unit);
void sight_check_moved(Map *map);

/* leg.c */
void leg_start(Unit *unit, Position to, bool walks);
void leg_start_at_speed(Unit *unit, Position to, float speed);
/* Turns without breaking its stride. */
void leg_turn_to(Unit *unit, const Unit *other);
void leg_change_speed(Unit *unit);
void leg_update(Unit *unit);
Millis leg_due(const Unit *unit);
/* `to`, facing the way that the unit will have come. */
Position leg_facing_ahead(const Unit *unit, Position to);

/* motion.c and motion_*.c */
typedef struct MotionType {
    const char *name;
    /* At its first update, and again after another slot has had the unit. */
    void (*begin)(Unit *unit, Motion *motion);
    /* May end or replace the motion. */
    void (*update)(Unit *unit, Motion *motion);
    /* NULL: at the end of its rest, if it is resting. */
    Millis (*due)(const Unit *unit, const Motion *motion);
    /* When it is taken out of its slot, finished or not. */
    void (*end)(Unit *unit);
} MotionType;

extern const MotionType motion_type_wander, motion_type_path, motion_type_formation,
    motion_type_point, motion_type_jump, motion_type_chase, motion_type_follow, motion_type_home,
    motion_type_flee, motion_type_seek_help, motion_type_await_help;

void motion_put(Unit *unit, MotionSlot slot, Motion motion);
void motion_finish(Unit *unit, Motion *motion);
/* Upstream leaves a creature running when its path or its wandering is replaced. */
void motion_end_default(Unit *unit);
void motion_rest(const Unit *unit, Motion *motion, Millis duration);
/* True until the rest is over. */
bool motion_still_rests(const Unit *unit, Motion *motion);
/* Rooted, stunned, casting, or standing after a cast. */
bool motion_must_stand(const Unit *unit);
/* If the unit must stand: halts it, marks the motion interrupted, gives true. */
bool motion_is_held(Unit *unit, Motion *motion);
/* Halts the unit so that its movement goes on later, and does not take the halt for an arrival. */
void motion_interrupt(Unit *unit);
/* The present movement begins again at the next update, as when another slot has had the unit. */
void motion_suspend(Unit *unit);
void motion_update(Unit *unit);
Millis motion_due(const Unit *unit);
void motion_seek_help(Unit *unit, Position helper);
void motion_arrived(Unit *unit, ArrivalType type, uint32_t id);

/* formation.c */
void formation_lead(Unit *leader);
void formation_engage(Unit *member, Unit *enemy);

/* links.c */
Foe *link_find(const Unit *unit, const Unit *other);
/* False if they cannot fight. */
bool link_begin(Unit *a, Unit *b);
void link_end(Unit *a, Unit *b);
/* Undoes map_await_combat(). */
void links_forget_waiting(Unit *unit);
bool flags_allow_fight(const Unit *a, const Unit *b);

/* combat.c */
void combat_become_engaged(Unit *unit, Unit *enemy);
bool combat_inside_leash(const Unit *creature, const Unit *target);
bool combat_is_acceptable(const Unit *creature, const Unit *target);
void combat_restart_swing(Unit *unit);
Millis combat_due(const Unit *unit);

/* damage.c */
void damage_deal(Unit *attacker, Unit *victim, uint32_t amount, bool melee);
void damage_forget_tap(Unit *creature);

/* threat.c */
void threat_update(Unit *unit);
void threat_choose_again(Unit *owner);
void threat_forget(Unit *owner, const Foe *foe);
void threat_taunt(Unit *owner, Unit *taunter);
void threat_end_taunt(Unit *owner, const Unit *taunter);
Millis threat_due(const Unit *unit);

/* assist.c */
void assist_on_first_attack(Unit *unit);
void assist_update(Unit *unit);
Millis assist_due(const Unit *unit);

/* job.c */
void jobs_update(Unit *unit);
Millis jobs_due(const Unit *unit);

/* evade.c */
void evade_reach_home(Unit *unit);

/* spell.c, aura.c */
void spell_update(Unit *unit);
/* Lets it move at once, although a cast has just ended. */
void spell_forget_stillness(Unit *caster);
void spell_interrupt_casts_at(Unit *target);
void aura_update(Unit *unit);
Millis aura_due(const Unit *unit);

/* stats.c */
/* Health, mana, armour and damage for its template and level. Health and mana keep their share. */
void stats_compute(Unit *unit);
void stats_take_template(Unit *unit, bool new_level);
void stats_take_react(Unit *unit);
void stats_take_reach(Unit *unit);
void stats_take_spawn_health(Unit *unit);
void stats_take_addon(Unit *unit);
const Addon *stats_addon(const Unit *unit);
uint32_t stats_npc_flags(const CreatureTemplate *proto, const Spawn *spawn);
uint32_t stats_unit_flags(const CreatureTemplate *proto, const Spawn *spawn);
void stats_regenerate(Unit *unit);
Millis stats_regeneration_due(const Unit *unit);

/* look.c */
void look_store(Unit *unit, Look look, uint32_t value);

/* creature.c */
Unit *creature_create(Map *map, uint64_t identity, const CreatureTemplate *proto,
                      const Spawn *spawn, Position at);
/* Chooses its brain and lets it start. */
void creature_enter_world(Unit *creature);
void creature_spawn(Map *map, SpawnSlot *slot);
Millis creature_update(Unit *unit);

/* corpse.c */
void corpse_begin(Unit *creature);
void corpse_update(Unit *creature);
Millis corpse_due(const Unit *creature);
void despawn_later(Unit *unit, uint32_t delay_ms, uint32_t respawn_s);
void despawn_update(Unit *unit);
/* The whole second of the clock that lies `seconds` after the present one. */
Millis whole_seconds_from_now(const Map *map, uint32_t seconds);

/* summon.c */
bool summon_is_allowed(Unit *summoner, Position at);
uint64_t summon_identity(Unit *summoner);
void summon_adopt(Unit *summoner, Unit *summon, Position at);
void summon_dismiss(Unit *summon);
/* Those that cannot outlive it. */
void summon_dismiss_bound(Unit *summoner);
/* Its guardians become inherited, and a cast that would summon one is broken off. */
void summon_end_old_brain(Unit *summoner);
void summon_release(Unit *unit);
void summon_alert_guardians(Unit *owner, Unit *enemy);
void summon_update(Unit *summon);

/* spawns.c */
SpawnSlot *spawns_slot(const Map *map, UnitKind kind, uint32_t guid);
/* Gives each map the slots of the world's content, keeping what the old slots knew. */
void spawns_distribute(World *world);
/* Spawns what should be there and removes what should not. */
void spawns_reconcile(Map *map, ReloadSummary *summary);
void spawns_schedule_respawn(const Unit *unit, Millis time);
void spawns_cancel_respawn(const Unit *unit);
void spawns_respawn_due(Map *map);
uint64_t spawns_identity(UnitKind kind, SpawnSlot *slot);

/* game_event.c */
void game_event_apply(Map *map, uint32_t event, bool active);
void game_events_spread(World *world);

/* object.c */
void object_spawn(Map *map, SpawnSlot *slot);
Millis object_update(Unit *object);

/* player.c */
Millis player_update(Unit *unit);
void player_finish_teleport(Player *player);
void player_free(Player *player);
/* Asks BrainSource.conditions_allow. */
bool player_meets_conditions(const Player *player, int32_t source, uint32_t group, uint32_t entry,
                             Unit *owner);
