/* Turns the world's notices and updates into a script's hooks. */
#include "ai/base/alloc.h"
#include "ai/script/instance.h"
#include "ai/world/combat.h"
#include "ai/world/map.h"
#include "ai/world/motion.h"

/* Calls a hook, if the script has it. The arguments start with the NpcsimSelf, named `self`. */
#define CALL(hook, ...)                      \
    do {                                     \
        if (self->script->hook)              \
            self->script->hook(__VA_ARGS__); \
    } while (0)

static void create(Unit *unit)
{
    NpcsimSelf *self = NEW(NpcsimSelf);
    const NpcsimScript *script = unit->brain->data;
    *self = (NpcsimSelf){.host = &script_host, .script = script, .unit = unit};
    self->state = script->state_size ? alloc_zeroed(1, script->state_size) : NULL;
    self->has_died = !unit->alive;
    unit->mind = self;
}

static void destroy(Unit *unit)
{
    NpcsimSelf *self = unit->mind;
    CALL(release, self->state);
    ARRAY_FREE(self->fired);
    timers_free(&self->timers);
    timers_free(&self->fight_timers);
    free(self->state);
    free(self);
}

static void reset(NpcsimSelf *self)
{
    timers_clear(&self->fight_timers);
    self->knows_of_fight = false;
    CALL(reset, self);
}

static void start(Unit *unit)
{
    NpcsimSelf *self = unit->mind;
    sight_watch(unit, self->script->saw != NULL);
    reset(self);
}

static void evade(Unit *unit)
{
    if (evade_and_go_home(unit))
        reset(unit->mind);
}

static void see(Unit *unit, Unit *other)
{
    NpcsimSelf *self = unit->mind;
    if (!self->script->saw || self->script->saw(self, script_handle(other)))
        sight_aggro(unit, other);
}

static void engage(NpcsimSelf *self, const Unit *enemy)
{
    self->knows_of_fight = true;
    CALL(engaged, self, script_handle(enemy));
}

static void appear(NpcsimSelf *self)
{
    if (self->has_died) {
        self->has_died = false;
        reset(self);
    }
    CALL(appeared, self);
    if (self->unit->engaged && !self->knows_of_fight)
        engage(self, self->unit->victim);
}

static void die(NpcsimSelf *self, NpcsimUnit killer)
{
    self->has_died = true;
    timers_clear(&self->timers);
    timers_clear(&self->fight_timers);
    CALL(died, self, killer);
}

static void notice(Unit *unit, const Notice *news)
{
    NpcsimSelf *self = unit->mind;
    NpcsimUnit other = script_handle(news->other);
    switch (news->kind) { /* clang-format off */
    case NOTICE_APPEARED:       appear(self); break;
    case NOTICE_ENGAGED:        engage(self, news->other); break;
    case NOTICE_DIED:           die(self, other); break;
    case NOTICE_REACHED_HOME:   CALL(reached_home, self); break;
    case NOTICE_KILLED:         CALL(killed, self, other); break;
    case NOTICE_DAMAGED:        CALL(damaged, self, other, news->a); break;
    case NOTICE_SPELL_HIT:      CALL(spell_hit, self, other, news->a); break;
    case NOTICE_SUMMONED:       CALL(summoned, self, other); break;
    case NOTICE_SUMMON_DIED:    CALL(summon_died, self, other); break;
    case NOTICE_DATA:           CALL(data, self, other, news->a, news->b); break;
    case NOTICE_GOSSIP_SELECT:  CALL(gossip_selected, self, other, news->a, news->b); break;
    case NOTICE_QUEST_ACCEPTED: CALL(quest_accepted, self, other, news->a); break;
    case NOTICE_QUEST_REWARDED: CALL(quest_rewarded, self, other, news->a); break;
    case NOTICE_ARRIVED: /* clang-format on */
        if (news->a == ARRIVED_AT_POINT)
            CALL(arrived, self, news->b);
        break;
    default:
        break;
    }
}

static bool is_fighting(const Unit *unit)
{
    return unit->alive && unit->engaged && unit->victim;
}

static void check_leash(NpcsimSelf *self)
{
    if (self->leash <= 0 || npcsim_distance_from_home(self) <= self->leash)
        return;
    combat_evade(self->unit);
    if (!self->unit->engaged)
        CALL(leash_broke, self);
}

static void fire_timer(NpcsimSelf *self, uint32_t id)
{
    script_note_timer(self, id);
    CALL(timer, self, id);
}

static void fight(NpcsimSelf *self)
{
    Unit *unit = self->unit;
    if (combat_update_victim(unit) && is_fighting(unit))
        check_leash(self);
    timers_advance(&self->fight_timers, unit, is_fighting(unit));
    uint32_t id;
    while (is_fighting(unit) && !unit_is_casting(unit) && timers_take(&self->fight_timers, &id))
        fire_timer(self, id);
    if (is_fighting(unit))
        combat_melee(unit);
}

static Millis next_deadline(const NpcsimSelf *self)
{
    const Unit *unit = self->unit;
    bool fighting = is_fighting(unit);
    if (fighting != self->fight_timers.running ||
        (fighting && self->leash > 0 && motion_is_moving(unit)))
        return map_now(unit->map);
    Millis next = timers_next(&self->timers);
    return unit_is_casting(unit) ? next : sooner(next, timers_next(&self->fight_timers));
}

static Millis update(Unit *unit)
{
    NpcsimSelf *self = unit->mind;
    uint32_t id;
    timers_advance(&self->timers, unit, true);
    while (unit->alive && timers_take(&self->timers, &id))
        fire_timer(self, id);
    if (unit->alive)
        fight(self);
    return next_deadline(self);
}

static void describe_timers(const char *title, const Timers *timers, Millis now, Text *out)
{
    Millis clock = timers->clock + (timers->running ? now - timers->read_at : 0);
    ARRAY_EACH (timer, timers->pending) {
        text_add(out, timer == timers->pending.items ? title : ", ");
        text_printf(out, "%u in %lld ms", timer->id,
                    (long long)(timer->due > clock ? timer->due - clock : 0));
    }
    if (timers->pending.count)
        text_add_char(out, '\n');
}

static void describe(const Unit *unit, Text *out)
{
    const NpcsimSelf *self = unit->mind;
    describe_timers("Timers: ", &self->timers, map_now(unit->map), out);
    describe_timers("Fight timers: ", &self->fight_timers, map_now(unit->map), out);
}

BrainType script_brain(const NpcsimScript *script)
{
    return (BrainType){
        .name = script->name,
        .data = script,
        .create = create,
        .start = start,
        .destroy = destroy,
        .update = update,
        .notice = notice,
        .see = see,
        .evade = evade,
        .describe = describe,
        .why = script_why,
    };
}
