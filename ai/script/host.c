/* What scripts can ask and order. Their arguments are not trusted: a handle may be stale, and a
   number NaN. */
#include "ai/script/instance.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/dice.h"
#include "ai/world/faction.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"
#include "ai/world/speech.h"
#include "ai/world/spell.h"
#include "ai/world/threat.h"
#include "ai/world/trace.h"

static Unit *resolve(const NpcsimSelf *self, NpcsimUnit handle)
{
    return handle ? map_find(self->unit->map, (UnitId){(uint32_t)(handle >> 32), (uint32_t)handle})
                  : NULL;
}

static Position to_world(NpcsimPosition at)
{
    return (Position){at.x, at.y, at.z, at.facing};
}

static NpcsimPosition to_script(Position at)
{
    return (NpcsimPosition){at.x, at.y, at.z, at.facing};
}

static void *state(NpcsimSelf *self)
{
    return self->state;
}

static int64_t now(NpcsimSelf *self)
{
    return map_now(self->unit->map);
}

static uint32_t roll(NpcsimSelf *self, uint32_t least, uint32_t most)
{
    return dice_range(self->unit, least, most);
}

static void cancel_timer(NpcsimSelf *self, uint32_t id)
{
    timers_cancel(&self->timers, id);
    timers_cancel(&self->fight_timers, id);
}

static void set_timer(NpcsimSelf *self, uint32_t id, uint32_t least, uint32_t most, bool in_fight)
{
    cancel_timer(self, id);
    timers_set(in_fight ? &self->fight_timers : &self->timers, self->unit, id,
               roll(self, least, most));
    unit_wake(self->unit);
}

static void find_near(const Unit *centre, Search search, UnitList *out)
{
    UnitList near = {0};
    if (search.radius >= 0)
        map_search(centre, search, &near);
    ARRAY_EACH (other, near) {
        if (*other == centre || !(*other)->alive)
            continue;
        unit_list_add(out, *other);
        float gap = unit_distance(centre, *other);
        uint32_t at = out->count - 1;
        for (; at > 0 && unit_distance(centre, out->items[at - 1]) > gap; at--)
            out->items[at] = out->items[at - 1];
        out->items[at] = *other;
    }
    unit_list_free(&near);
}

static void gather(Unit *unit, NpcsimSearch search, Search near, UnitList *out)
{
    near.kinds = search == NPCSIM_FIND_PLAYERS ? FIND_PLAYERS : FIND_CREATURES;
    switch (search) { /* clang-format off */
    case NPCSIM_FIND_SELF:        unit_list_add(out, unit); break;
    case NPCSIM_FIND_VICTIM:      unit_list_add(out, unit->victim); break;
    case NPCSIM_FIND_SUMMONER:    unit_list_add(out, unit_summoner(unit)); break;
    case NPCSIM_FIND_SUMMONS:     creature_summons_of(unit, out); break;
    case NPCSIM_FIND_THREAT_LIST: threat_by_rank(unit, out); break;
    case NPCSIM_FIND_PLAYERS:
    case NPCSIM_FIND_CREATURES:   find_near(unit, near, out); break;
    } /* clang-format on */
}

static uint32_t find(NpcsimSelf *self, NpcsimSearch search, uint32_t entry, float radius,
                     NpcsimUnit *found, uint32_t capacity)
{
    UnitList units = {0};
    radius = radius > 4 * MAP_HALF_SIZE ? 4 * MAP_HALF_SIZE : radius;
    gather(self->unit, search, (Search){.entry = entry, .radius = radius}, &units);
    uint32_t count = 0;
    ARRAY_EACH (unit, units) {
        if (entry && (*unit)->entry != entry)
            continue;
        if (found && count < capacity)
            found[count] = script_handle(*unit);
        count++;
    }
    unit_list_free(&units);
    return count;
}

static uint32_t get(NpcsimSelf *self, NpcsimUnit handle, NpcsimFact fact)
{
    const Unit *unit = resolve(self, handle);
    if (!unit)
        return 0;
    switch (fact) { /* clang-format off */
    case NPCSIM_EXISTS:         return 1;
    case NPCSIM_IS_ALIVE:       return unit->alive;
    case NPCSIM_IS_PLAYER:      return unit_is_player(unit);
    case NPCSIM_IS_GM:          return unit_is_gm(unit);
    case NPCSIM_IS_CASTING:     return unit_is_casting(unit);
    case NPCSIM_IN_COMBAT:      return unit_in_combat(unit);
    case NPCSIM_IS_HOSTILE:     return unit_is_hostile(self->unit, unit);
    case NPCSIM_IS_ATTACKABLE:  return combat_may_attack(self->unit, unit);
    case NPCSIM_ENTRY:          return unit->entry;
    case NPCSIM_GUID:           return unit->guid;
    case NPCSIM_LEVEL:          return unit->level;
    case NPCSIM_HEALTH:         return unit->health;
    case NPCSIM_MAX_HEALTH:     return unit->max_health;
    case NPCSIM_HEALTH_PERCENT: return unit_health_percent(unit);
    case NPCSIM_MANA:           return unit->mana;
    case NPCSIM_FACTION:        return unit->faction_id;
    case NPCSIM_NPC_FLAGS:      return unit->npc_flags;
    case NPCSIM_UNIT_FLAGS:     return unit->unit_flags;
    case NPCSIM_REACT_STATE:    return unit->react;
    } /* clang-format on */
    return 0;
}

static bool set(NpcsimSelf *self, NpcsimUnit handle, NpcsimFact fact, uint32_t value)
{
    Unit *unit = resolve(self, handle);
    if (!unit || !unit_is_creature(unit) || !unit->alive ||
        (fact == NPCSIM_REACT_STATE && value > REACT_AGGRESSIVE))
        return false;
    switch (fact) { /* clang-format off */
    case NPCSIM_LEVEL:       unit_set_level(unit, value); return true;
    case NPCSIM_HEALTH:      unit_set_health(unit, value); return true;
    case NPCSIM_MAX_HEALTH:  unit_set_max_health(unit, value); return true;
    case NPCSIM_MANA:        unit_set_mana(unit, value); return true;
    case NPCSIM_FACTION:     unit_set_faction(unit, value); return true;
    case NPCSIM_NPC_FLAGS:   unit->npc_flags = value; return true;
    case NPCSIM_UNIT_FLAGS:  unit_set_flags(unit, value); return true;
    case NPCSIM_REACT_STATE: unit_set_react(unit, (ReactState)value); return true;
    default:                 return false;
    } /* clang-format on */
}

static NpcsimPosition position(NpcsimSelf *self, NpcsimUnit handle)
{
    const Unit *unit = resolve(self, handle);
    return unit ? to_script(unit_position(unit)) : (NpcsimPosition){0};
}

static NpcsimPosition home(NpcsimSelf *self)
{
    return to_script(unit_home(self->unit));
}

static float distance(NpcsimSelf *self, NpcsimUnit handle)
{
    const Unit *unit = resolve(self, handle);
    return unit ? unit_distance(self->unit, unit) : 0;
}

static float distance_from_home(NpcsimSelf *self)
{
    const Unit *unit = self->unit;
    return fmaxf(0, distance_2d(unit_position(unit), unit_home(unit)) - unit->reach);
}

static uint32_t count_stacks(NpcsimSelf *self, NpcsimUnit handle, uint32_t spell)
{
    const Unit *unit = resolve(self, handle);
    return unit ? aura_stacks(unit, spell) : 0;
}

static void remove_aura(NpcsimSelf *self, NpcsimUnit handle, uint32_t spell)
{
    Unit *unit = resolve(self, handle);
    if (unit)
        aura_remove(unit, spell, NULL, 0);
}

static bool cast(NpcsimSelf *self, NpcsimUnit handle, uint32_t spell, bool triggered)
{
    Unit *target = resolve(self, handle);
    return target && spell && spell_cast(self->unit, target, spell, triggered) == CAST_OK;
}

static void talk(NpcsimSelf *self, uint32_t group, NpcsimUnit addressee)
{
    speech_talk(self->unit, group, resolve(self, addressee));
}

static void say(NpcsimSelf *self, const char *text)
{
    if (text)
        speech_chat(self->unit, CHAT_SAY, text, NULL);
}

static void attack(NpcsimSelf *self, NpcsimUnit handle)
{
    Unit *victim = resolve(self, handle);
    if (victim)
        combat_attack(self->unit, victim);
}

static void add_threat(NpcsimSelf *self, NpcsimUnit handle, float amount)
{
    Unit *enemy = resolve(self, handle);
    if (enemy && isfinite(amount))
        threat_add(self->unit, enemy, amount);
}

/* A reset hook that evades again would never end for an owned creature, which skips the evade
   state. */
static void evade(NpcsimSelf *self)
{
    if (self->is_evading)
        return;
    self->is_evading = true;
    combat_evade(self->unit);
    self->is_evading = false;
}

static void set_leash(NpcsimSelf *self, float yards)
{
    self->leash = yards > 0 ? yards : 0;
    unit_wake(self->unit);
}

static void move_to(NpcsimSelf *self, uint32_t point, NpcsimPosition to)
{
    motion_point(self->unit, point, to_world(to));
}

static NpcsimUnit summon(NpcsimSelf *self, uint32_t entry, NpcsimPosition at, uint32_t duration)
{
    SummonOrder order = {
        .entry = entry,
        .position = to_world(at),
        .type = duration ? SUMMON_TIMED : SUMMON_UNTIL_DECAY,
        .duration_ms = duration,
    };
    return script_handle(creature_summon(self->unit, &order));
}

static void despawn(NpcsimSelf *self, NpcsimUnit handle, uint32_t delay)
{
    Unit *unit = resolve(self, handle);
    if (unit && unit_is_creature(unit))
        creature_despawn(unit, delay, 0);
}

static void send_data(NpcsimSelf *self, NpcsimUnit handle, uint32_t field, uint32_t value)
{
    Unit *receiver = resolve(self, handle);
    if (!receiver)
        return;
    /* Only other scripts learn who sent it. */
    Unit *sender = receiver->brain->create == self->unit->brain->create ? self->unit : NULL;
    brain_notify(receiver, (Notice){NOTICE_DATA, sender, field, value});
}

const NpcsimHost script_host = {
    .state = state,
    .now = now,
    .random = roll,
    .set_timer = set_timer,
    .cancel_timer = cancel_timer,
    .find = find,
    .get = get,
    .set = set,
    .position = position,
    .home = home,
    .distance = distance,
    .distance_from_home = distance_from_home,
    .aura_stacks = count_stacks,
    .remove_aura = remove_aura,
    .cast = cast,
    .talk = talk,
    .say = say,
    .attack = attack,
    .add_threat = add_threat,
    .evade = evade,
    .set_leash = set_leash,
    .move_to = move_to,
    .summon = summon,
    .despawn = despawn,
    .send_data = send_data,
};
