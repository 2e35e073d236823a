/* SmartAI's hooks: what the world's news raises, and in which order. */
#include "ai/smart/engine/state.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "ai/world/spell.h"

#define DEFENDS_PLAYERS_WITHIN 50.0F
enum { TYPE_FLAG_CAN_ASSIST = 0x1000 };

Mind *smart_mind(const Unit *unit)
{
    return unit->brain == &smart_brain || unit->brain == &smart_object_brain ? unit->mind : NULL;
}

static const Script *script_for(const Unit *unit)
{
    const Content *content = unit_content(unit);
    SourceType source = unit_is_object(unit) ? SOURCE_OBJECT : SOURCE_CREATURE;
    const Script *own =
        unit->guid ? smart_script(content, source, -(int32_t)(unit->guid & INT32_MAX)) : NULL;
    const Script *script =
        own ? own : smart_script(content, source, (int32_t)(unit->first_entry & INT32_MAX));
    return script && script->with_entry_rows ? script->with_entry_rows : script;
}

static bool defends_players(const Mind *mind)
{
    return escort_is_active(mind) && mind->unit->proto->type_flags & TYPE_FLAG_CAN_ASSIST;
}

void mind_update_watch(Mind *mind)
{
    uint64_t sight = UINT64_C(1) << SIGNAL_SEEN_AT_PEACE | UINT64_C(1) << SIGNAL_SEEN_IN_COMBAT;
    bool watches = mind->signals & sight || defends_players(mind);
    if (watches != mind->unit->watches)
        sight_watch(mind->unit, watches);
}

void mind_set_run(Mind *mind, bool runs)
{
    mind->runs = runs;
    motion_set_walk(mind->unit, !runs);
}

static void create(Unit *self)
{
    Mind *mind = self->mind = mind_create(self, script_for(self));
    mind_update_watch(mind);
}

static void reset_and_spawn(Mind *mind)
{
    mind_reset(mind);
    mind_raise(mind, SIGNAL_OF(NOTICE_APPEARED), NULL, 0, 0);
}

static void start(Unit *self)
{
    Mind *mind = self->mind;
    mind_raise(mind, SIGNAL_AI_INIT, NULL, 0, 0);
    mind_raise(mind, SIGNAL_JUST_CREATED, NULL, 0, 0);
    mind->appeared_early = mind->rules->appears_at_creation && self->alive;
    if (mind->appeared_early)
        reset_and_spawn(mind);
    MindExtras *extras = mind->extras;
    if (!extras || mind->appeared_early)
        return;
    /* TrinityCore clears these after the two events, so an escort begun there is a plain path. */
    extras->counters.count = 0;
    extras->escort.active = extras->escort.paused = self->escorted = false;
    extras->following = (Following){0};
    extras->fade.stage = FADE_NONE;
}

static void destroy(Unit *self)
{
    mind_free(self->mind);
}

static bool same_rows(const Script *a, const Script *b)
{
    return a && b ? a->hash == b->hash && a->count == b->count : a == b;
}

/* A brain that is dropped must not leave its creature on an errand that nothing will end. */
static bool abandon(Mind *mind)
{
    Unit *unit = mind->unit;
    const MindExtras *extras = mind->extras;
    if (!extras || !unit->alive)
        return false;
    if (extras->escort.npc_flags)
        unit->npc_flags = extras->escort.npc_flags;
    if (extras->escort.active)
        motion_restore_default(unit);
    if (extras->escort.returning)
        motion_home(unit);
    if (extras->following.leader.generation)
        motion_cancel(unit, MOTION_FOLLOW);
    return false;
}

static bool rebind(Unit *self)
{
    Mind *mind = self->mind;
    const Script *script = script_for(self);
    RunningList *list = mind->extras && mind->extras->list.script ? &mind->extras->list : NULL;
    const Script *steps =
        list ? smart_script(unit_content(self), SOURCE_LIST, list->script->entryorguid) : NULL;
    if (!same_rows(script, mind->script) || (list && !same_rows(steps, list->script)))
        return abandon(mind);
    if (list) {
        list->state.row = steps->items + (list->state.row - list->script->items);
        list->script = steps;
    }
    mind_move_to(mind, script);
    return true;
}

static Millis update(Unit *self)
{
    Mind *mind = self->mind;
    mind_catch_up(mind);
    mind->counted_to = map_now(self->map);
    mind->is_updating = true;
    bool fights = combat_update_victim(self);
    script_update(mind);
    if (mind->extras) {
        escort_update(mind);
        follow_update(mind);
    }
    if (fights && !(self->extras && unit_charmer(self)))
        combat_melee(self);
    mind->is_updating = false;

    Bedtime bedtime = {mind->counted_to, map_tick_ms(self->map)};
    Millis due = script_sleep(mind, bedtime);
    if (mind->extras)
        due = sooner(due, sooner(escort_sleep(mind, bedtime), follow_sleep(mind, bedtime)));
    return due;
}

static void raise_notice(Mind *mind, const Notice *notice)
{
    mind_raise(mind, SIGNAL_OF(notice->kind), notice->other, notice->a, notice->b);
}

static void on_appeared(Mind *mind, const Notice *notice)
{
    bool is_old_news = mind->appeared_early;
    mind->appeared_early = false;
    if (!mind->unit->alive || is_old_news)
        return;
    if (!mind->rules->appears_at_creation) {
        raise_notice(mind, notice);
        mind_reset(mind);
        return;
    }
    escort_forget(mind);
    reset_and_spawn(mind);
    if (mind->extras)
        mind->extras->data.count = 0;
}

static void on_engaged(Mind *mind, const Notice *notice)
{
    if (!unit_charmer(mind->unit) && !mind->rules->casts_survive_aggro)
        spell_interrupt(mind->unit, 0);
    raise_notice(mind, notice);
}

static void on_reached_home(Mind *mind, const Notice *notice)
{
    Unit *unit = mind->unit;
    mind_reset(mind);
    raise_notice(mind, notice);
    const Path *own = motion_own_path(unit);
    if (own && motion_default_kind(unit) != MOTION_PATH)
        motion_path(unit, own, true, false);
    motion_resume(unit, MOTION_DEFAULT, 0);
}

static void on_died(Mind *mind, const Notice *notice)
{
    /* A corpse is not updated, so its timers are stopped here. */
    mind_stir(mind);
    script_sleep(mind, (Bedtime){mind->counted_to, map_tick_ms(mind->unit->map)});
    if (!mind->rules->death_precedes_failure)
        escort_fail(mind);
    raise_notice(mind, notice);
    if (mind->rules->death_precedes_failure)
        escort_fail(mind);
}

static void on_data(Mind *mind, const Notice *notice)
{
    if (mind->rules->keeps_data)
        mind_note_data(mind, notice->a, notice->b);
    raise_notice(mind, notice);
}

static void on_arrived(Mind *mind, const Notice *notice)
{
    escort_note_arrival(mind, notice->a, notice->b);
}

static void on_node_reached(Mind *mind, const Notice *notice)
{
    escort_reach_node(mind, notice->a, notice->b);
}

static void on_path_ended(Mind *mind, const Notice *notice)
{
    if (mind->extras)
        mind->extras->last_node.point = mind->extras->last_node.path = 0;
    if (escort_is_active(mind))
        return;
    raise_notice(mind, notice);
    if (!mind->rules->escorts_stand_apart)
        mind_raise(mind, SIGNAL_ESCORT_ENDED, NULL, notice->a, notice->b);
}

static void on_owner_fights(Mind *mind, const Notice *notice)
{
    if (mind->unit->react != REACT_PASSIVE && combat_may_pursue(mind->unit, notice->other))
        combat_engage(mind->unit, notice->other);
}

static void on_charmed(Mind *mind, const Notice *notice)
{
    bool released = notice->a;
    mind_stir(mind);
    if (!released)
        escort_fail(mind);
    mind_raise(mind, SIGNAL_OF(NOTICE_CHARMED), NULL, released, 0);
}

static void hear(Unit *self, const Notice *notice)
{
    static void (*const handlers[NOTICE_COUNT])(Mind *, const Notice *) = {
        [NOTICE_APPEARED] = on_appeared,         [NOTICE_ENGAGED] = on_engaged,
        [NOTICE_REACHED_HOME] = on_reached_home, [NOTICE_DIED] = on_died,
        [NOTICE_ARRIVED] = on_arrived,           [NOTICE_NODE_REACHED] = on_node_reached,
        [NOTICE_PATH_ENDED] = on_path_ended,     [NOTICE_OWNER_FIGHTS] = on_owner_fights,
        [NOTICE_CHARMED] = on_charmed,           [NOTICE_DATA] = on_data,
    };
    if (self->escorted) /* Arrivals change an escort's state without a row. */
        mind_stir(self->mind);
    (handlers[notice->kind] ? handlers[notice->kind] : raise_notice)(self->mind, notice);
}

static void look_at(Unit *self, Unit *other)
{
    Mind *mind = self->mind;
    mind_raise(mind, self->engaged ? SIGNAL_SEEN_IN_COMBAT : SIGNAL_SEEN_AT_PEACE, other, 0, 0);
    if (unit_charmer(self))
        return;
    if (defends_players(mind) && self->react != REACT_PASSIVE && other->victim &&
        unit_controlling_player(other->victim) && combat_may_pursue(self, other) &&
        unit_within(self, other, DEFENDS_PLAYERS_WITHIN))
        combat_engage(self, other);
    else
        sight_aggro(self, other);
}

/* It overlooks whatever appears because of what it has just seen, such as its own summon. */
static void see(Unit *self, Unit *other)
{
    Mind *mind = self->mind;
    if (mind->is_looking)
        return;
    mind->is_looking = true;
    look_at(self, other);
    mind->is_looking = false;
}

static void evade(Unit *self)
{
    Mind *mind = self->mind;
    if (self->evade_disabled) {
        mind_raise(mind, SIGNAL_EVADE, NULL, 0, 0);
        return;
    }
    if (!evade_begin(self))
        return;
    evade_set(self, true);
    mind_raise(mind, SIGNAL_EVADE, NULL, 0, 0);
    mind_set_run(mind, mind->runs);
    bool goes_to_owner = unit_owner(self) && !mind->rules->owned_evade_home;
    if (!goes_to_owner && escort_is_active(mind)) {
        escort_return_from_fight(mind);
    } else if (goes_to_owner || follow_resume(mind)) {
        summon_follow_owner(self);
        evade_set(self, false);
        mind_reset(mind);
    } else {
        motion_home(self);
    }
}

static void attack(Unit *self, Unit *victim)
{
    Mind *mind = self->mind;
    if (self->react == REACT_PASSIVE && mind->rules->passive_cannot_attack)
        return;
    if (!combat_set_victim(self, victim) || !unit_is_creature(self) || unit_charmer(self))
        return;
    motion_cancel_active(self);
    motion_pause(self, MOTION_DEFAULT, 0, true);
    if (self->chases) {
        mind_set_run(mind, mind->runs);
        motion_chase(self, victim, 0, 0);
    }
}

static void describe(const Unit *self, Text *out)
{
    const Mind *mind = self->mind;
    const MindExtras *extras = mind->extras;
    if (mind->script)
        text_printf(out, "Rows: %u, of entryorguid %d. Phase: %u.\n", mind->row_count,
                    mind->script->entryorguid, mind->phase);
    else
        text_printf(out, "Rows: none. Phase: %u.\n", mind->phase);
    if (!extras)
        return;
    if (extras->list.script && extras->list.step < extras->list.script->count)
        text_printf(out, "List %d is at its row %u.\n", extras->list.script->entryorguid,
                    extras->list.state.row->record->id);
    if (extras->escort.active)
        text_printf(out, "Escorting on path %u, at point %u%s.\n", extras->escort.path,
                    extras->escort.point, extras->escort.paused ? ", paused" : "");
    ARRAY_EACH (counter, extras->counters)
        text_printf(out, "Counter %u is %u.\n", counter->id, counter->value);
}

#define SHARED_HOOKS                                                                              \
    .wakes_itself = true, .create = create, .start = start, .destroy = destroy, .update = update, \
    .notice = hear, .rebind = rebind, .describe = describe, .why = mind_why

const BrainType smart_brain = {
    .name = "SmartAI", SHARED_HOOKS, .see = see, .evade = evade, .attack = attack};
const BrainType smart_object_brain = {.name = "SmartGameObjectAI", SHARED_HOOKS};

void smart_enter_area_trigger(Unit *player, uint32_t trigger)
{
    const Script *script =
        smart_script(unit_content(player), SOURCE_AREA_TRIGGER, (int32_t)(trigger & INT32_MAX));
    if (!script)
        return;
    Mind *mind = mind_create(player, script);
    mind_raise(mind, SIGNAL_AREA_TRIGGER, player, trigger, 0);
    mind_free(mind);
}
