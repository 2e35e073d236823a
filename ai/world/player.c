/* A player's body: joining, leaving and moving about the world. */
#include <stdio.h>

#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/world/internal.h"
#include "ai/world/quest.h"

#define PLAYER_REACH 1.5F
enum { GM_FACTION = 35, DISTANT_ENEMY_CHECK_MS = 15000 };

/* A corner of the map that no real world uses. */
static const Position starting_place = {16000, 16000, 0, 0};

static void attack(Unit *self, Unit *victim)
{
    combat_set_victim(self, victim);
}

static const BrainType player_brain = {.name = "Player", .attack = attack};

static void embody(Player *player, Map *map, Position at)
{
    Unit *unit = map_new_unit(map, UNIT_PLAYER, hash_add_string(player->number, "player"));
    player->unit = unit;
    unit->player = player;
    unit->brain = &player_brain;
    unit->appeared = true;
    unit->home = unit->leg.from = at;
    unit->reach = PLAYER_REACH;
    unit->least_damage = unit->most_damage = 1;
    unit->faction_id = player->gm ? GM_FACTION : player->faction;
    unit->faction = content_faction(map->content, unit->faction_id);
    map->longest_reach = fmaxf(map->longest_reach, PLAYER_REACH);
    sight_note_faction(unit);
    grid_place(unit);
    sight_note_move(unit);
}

Player *world_add_player(World *world)
{
    const Settings *settings = &world->content->settings;
    const Race *race = race_by_id(settings->player_race);
    Player *player = NEW(Player);
    *player = (Player){
        .number = ++world->players_made,
        .race = settings->player_race,
        .unit_class = settings->player_class,
        .gender = settings->player_gender,
        .gm = true,
        .faction = race ? race->faction : 1,
    };
    if (world->players.count == 0)
        (void)snprintf(player->name, sizeof player->name, "%s", settings->player_name);
    else
        (void)snprintf(player->name, sizeof player->name, "%.36s%u", settings->player_name,
                       player->number);
    ARRAY_PUSH(world->players, player);
    embody(player, world_map(world, 0), starting_place);
    unit_set_level(player->unit, settings->player_level);
    unit_set_max_health(player->unit, settings->player_health);
    unit_set_health(player->unit, settings->player_health);
    return player;
}

void player_free(Player *player)
{
    ARRAY_FREE(player->traits);
    ARRAY_FREE(player->quests);
    ARRAY_FREE(player->inside_triggers);
    free(player);
}

void world_remove_player(World *world, Player *player)
{
    map_remove_unit(player->unit);
    world_flush(world);
    for (uint32_t i = world->players.count; i-- > 0;) {
        if (world->players.items[i] == player)
            ARRAY_REMOVE(world->players, i);
    }
    player_free(player);
}

void player_set_gm(Player *player, bool gm)
{
    Unit *unit = player->unit;
    player->gm = gm;
    unit->faction_id = gm ? GM_FACTION : player->faction;
    unit_set_faction(unit, unit->faction_id);
    if (gm)
        combat_stop(unit);
    sight_check_now(unit);
}

void player_revive(Player *player)
{
    Unit *unit = player->unit;
    unit->alive = true;
    unit_set_health(unit, unit->max_health);
    unit_changed(unit);
    sight_note_move(unit);
}

static void change_map(Player *player, Map *map, Position to)
{
    Unit *old = player->unit;
    Unit before = *old;
    memset(&old->auras, 0, sizeof old->auras);
    map_remove_unit(old);
    grid_remove(old);
    embody(player, map, to);
    Unit *unit = player->unit;
    unit->alive = before.alive;
    unit->level = before.level;
    unit->health = before.health;
    unit->max_health = before.max_health;
    unit->phase_mask = before.phase_mask;
    unit->auras = before.auras;
    unit->aura_effects = before.aura_effects;
    ARRAY_EACH (aura, unit->auras)
        aura->caster = same_id(aura->caster, before.id) ? unit->id : NOBODY;
    player->gossip.open = false;
}

bool player_meets_conditions(const Player *player, int32_t source, uint32_t group, uint32_t entry,
                             Unit *owner)
{
    const BrainSource *brains = &player->unit->map->world->options.brains;
    return !brains->conditions_allow ||
           brains->conditions_allow(source, group, entry, player->unit, owner);
}

void player_enter_area_trigger(Player *player, uint32_t id)
{
    Unit *unit = player->unit;
    const BrainSource *brains = &unit->map->world->options.brains;
    const AreaTrigger *trigger = content_area_trigger(unit_content(unit), id);
    if (!unit->alive)
        return;
    if (brains->enter_area_trigger)
        brains->enter_area_trigger(unit, id);
    if (trigger && trigger->quest)
        quest_event_happened(player, trigger->quest);
}

static void cross_area_triggers(Player *player)
{
    __typeof__(player->inside_triggers) before = player->inside_triggers;
    memset(&player->inside_triggers, 0, sizeof player->inside_triggers);
    const Unit *unit = player->unit;
    ARRAY_EACH (trigger, unit_content(unit)->area_triggers) {
        if (trigger->map != unit->map->id ||
            distance_3d(trigger->position, unit_position(unit)) >= trigger->radius)
            continue;
        bool was_inside = false;
        ARRAY_EACH (id, before)
            was_inside |= *id == trigger->id;
        ARRAY_PUSH(player->inside_triggers, trigger->id);
        if (!was_inside)
            player_enter_area_trigger(player, trigger->id);
    }
    ARRAY_FREE(before);
}

void player_finish_teleport(Player *player)
{
    World *world = player->unit->map->world;
    Position to = player->teleport.to;
    player->teleport.pending = false;
    spell_interrupt(player->unit, 0);
    if (player->teleport.map == player->unit->map->id)
        motion_teleport(player->unit, to);
    else
        change_map(player, world_map(world, player->teleport.map), to);
    /* A trigger that teleports its player waits for the tick, so a ring of them cannot hang. */
    bool ticking = world->ticking;
    world->ticking = true;
    cross_area_triggers(player);
    world->ticking = ticking;
}

bool player_teleport(Player *player, uint32_t map, Position to)
{
    if (!position_is_valid(to) || map > UINT16_MAX)
        return false;
    const Map *present = player->unit->map;
    player->teleport.pending = true;
    player->teleport.map = map;
    player->teleport.to = to;
    if (!present->world->ticking && present->notice_depth == 0)
        player_finish_teleport(player);
    return true;
}

/* Outside dungeons, a fight with something that is out of sight ends at the player's next check. */
static Millis drop_distant_enemies(Unit *unit)
{
    Millis period = schedule_round_up(unit->map, DISTANT_ENEMY_CHECK_MS);
    Millis age = unit->map->now - unit->born_at;
    if (!unit_in_combat(unit) || map_is_dungeon(unit->map))
        return NEVER;
    for (uint32_t i = unit->foes.count; age % period == 0 && i-- > 0;) {
        if (!unit_within(unit, unit->foes.items[i].unit, map_visibility(unit->map)))
            link_end(unit, unit->foes.items[i].unit);
    }
    return unit->map->now + period - age % period;
}

Millis player_update(Unit *unit)
{
    Millis next_check = drop_distant_enemies(unit);
    spell_update(unit);
    aura_update(unit);
    if (unit->victim)
        leg_turn_to(unit, unit->victim);
    if (unit->victim && combat_may_attack(unit, unit->victim))
        combat_melee(unit);
    return sooner(next_check, sooner(combat_due(unit), aura_due(unit)));
}
