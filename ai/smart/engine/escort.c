/* Escorts: a path with players, a quest, pauses, and a way back after a fight. The pause and stop
   actions also work, more simply, on a creature's ordinary path. */
#include "ai/smart/engine/state.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "ai/world/quest.h"

#define PLAYERS_STAY_WITHIN 60.0F
#define CREDIT_DISTANCE 74.0F
enum { PLAYERS_CHECK_MS = 1000, POINT_OF_RETURN = 0xFFFFFF };

bool escort_is_active(const Mind *mind)
{
    return mind->extras && mind->extras->escort.active;
}

static void announce(Mind *mind, Signal signal)
{
    const Escort *escort = &mind->extras->escort;
    mind_raise(mind, signal, NULL, escort->point, escort->path);
}

static void set_active(Mind *mind, bool active)
{
    Escort *escort = &mind->extras->escort;
    escort->active = mind->unit->escorted = active;
    escort->paused = escort->returning = escort->pause_is_timed = false;
    mind_update_watch(mind);
}

void escort_start(Mind *mind, const EscortOrder *order)
{
    Unit *unit = mind->unit;
    if (!unit_is_creature(unit))
        return;
    Escort *escort = &mind_extras(mind)->escort;
    mind_stir(mind);
    if (escort->active) {
        /* In today's TrinityCore the stop restarts a repeating escort, which then stays. */
        escort->repeats &= !escort->keeps_gait;
        escort_stop(mind, 0, 0, false);
    }
    if (!order->path || (escort->active && !order->keep_gait))
        return;
    if (escort->path == 0 && escort->players_check.left == 0)
        countdown_set(&escort->players_check, PLAYERS_CHECK_MS);
    escort->table = order->path->table;
    escort->path = order->path->id;
    escort->point = 1;
    escort->quest = order->quest;
    escort->repeats = order->repeat;
    escort->keeps_gait = order->keep_gait;
    escort->at_last_node = false;
    set_active(mind, true);
    if (order->invoker && unit_is_player(order->invoker)) {
        escort->npc_flags = unit->npc_flags;
        unit->npc_flags = 0;
    }
    motion_path(unit, order->path, order->repeat, order->keep_gait);
    if (order->keep_gait)
        mind_set_run(mind, mind->runs);
    fade_arm(mind, order->despawn_ms);
    announce(mind, SIGNAL_ESCORT_STARTED);
}

static void raise_for_ordinary_path(Mind *mind, Signal signal)
{
    const MindExtras *extras = mind_extras(mind);
    mind_raise(mind, signal, NULL, extras->last_node.point, extras->last_node.path);
}

void escort_pause(Mind *mind, uint32_t delay_ms)
{
    Unit *unit = mind->unit;
    if (!escort_is_active(mind)) {
        if (mind->rules->escorts_stand_apart)
            return;
        motion_pause(unit, MOTION_DEFAULT, delay_ms, true);
        if (motion_kind(unit) == MOTION_PATH)
            raise_for_ordinary_path(mind, SIGNAL_ESCORT_PAUSED);
        return;
    }
    Escort *escort = &mind->extras->escort;
    if (escort->paused)
        return;
    mind_stir(mind);
    escort->paused = true;
    escort->pause_is_timed = delay_ms > 0 || mind->rules->pauses_count_in_combat;
    /* Unlike a row's timer, a pause ends on the tick that uses up its length. */
    countdown_set(&escort->pause, delay_ms ? delay_ms - 1 : 0);
    mind_set_run(mind, mind->runs);
    motion_pause(unit, MOTION_DEFAULT, 0, true);
    unit_set_home(unit, unit_position(unit));
    announce(mind, SIGNAL_ESCORT_PAUSED);
}

void escort_resume(Mind *mind)
{
    if (!escort_is_active(mind) || !mind->extras->escort.paused)
        return;
    mind_stir(mind);
    mind->extras->escort.pause_is_timed = true;
    countdown_set(&mind->extras->escort.pause, 0);
}

static void walk_on(Mind *mind)
{
    Escort *escort = &mind->extras->escort;
    escort->paused = escort->pause_is_timed = false;
    mind_set_run(mind, mind->runs);
    motion_resume(mind->unit, MOTION_DEFAULT, 0);
}

static void settle_quest(Mind *mind, bool fail)
{
    uint32_t quest = mind->extras->escort.quest;
    UnitList players = {0};
    mind_stored_targets(mind, ESCORT_PLAYERS_LIST, &players);
    ARRAY_EACH (each, players) {
        const Unit *unit = *each;
        if (!quest || !unit->player)
            continue;
        if (fail)
            quest_fail(unit->player, quest);
        else if (unit->alive && unit_distance(unit, mind->unit) <= CREDIT_DISTANCE)
            quest_event_happened(unit->player, quest);
    }
    unit_list_free(&players);
}

static void start_again(Mind *mind)
{
    const Escort *escort = &mind->extras->escort;
    const Path *path = content_path(unit_content(mind->unit), escort->table, escort->path);
    escort_start(mind, &(EscortOrder){.path = path,
                                      .repeat = true,
                                      .keep_gait = escort->keeps_gait,
                                      .quest = escort->quest});
}

static void end(Mind *mind, bool fail)
{
    Escort *escort = &mind->extras->escort;
    set_active(mind, false);
    if (escort->npc_flags)
        mind->unit->npc_flags = escort->npc_flags;
    escort->npc_flags = 0;
    settle_quest(mind, fail);
    if (fail)
        return;
    announce(mind, SIGNAL_ESCORT_ENDED);
    fade_start(mind);
    if (escort->repeats && mind_spend_work(mind))
        start_again(mind);
}

void escort_fail(Mind *mind)
{
    if (escort_is_active(mind))
        end(mind, true);
}

void escort_forget(Mind *mind)
{
    if (!mind->extras)
        return;
    set_active(mind, false);
    mind->extras->fade.stage = FADE_NONE;
    mind->extras->following = (Following){0};
}

static void stop_ordinary_path(Mind *mind, bool fail)
{
    bool on_path = motion_kind(mind->unit) == MOTION_PATH && mind->extras->last_node.point;
    motion_idle(mind->unit);
    if (on_path)
        raise_for_ordinary_path(mind, SIGNAL_ESCORT_STOPPED);
    if (on_path && !fail)
        raise_for_ordinary_path(mind, SIGNAL_ESCORT_ENDED);
    if (!fail)
        fade_start(mind);
}

void escort_stop(Mind *mind, uint32_t despawn_ms, uint32_t quest, bool fail)
{
    if (!unit_is_creature(mind->unit) ||
        (mind->rules->escorts_stand_apart && !escort_is_active(mind)))
        return;
    Escort *escort = &mind_extras(mind)->escort;
    mind_stir(mind);
    fade_arm(mind, despawn_ms);
    if (!escort->active) {
        stop_ordinary_path(mind, fail);
        return;
    }
    if (quest)
        escort->quest = quest;
    motion_idle(mind->unit);
    announce(mind, SIGNAL_ESCORT_STOPPED);
    end(mind, fail);
}

void escort_reach_node(Mind *mind, uint32_t point, uint32_t path_id)
{
    MindExtras *extras = mind_extras(mind);
    Escort *escort = &extras->escort;
    bool was_active = escort->active;
    if (was_active)
        escort->point = point;
    if (!was_active || !mind->rules->escorts_stand_apart)
        mind_raise(mind, SIGNAL_OF(NOTICE_NODE_REACHED), NULL, point, path_id);
    if (was_active)
        mind_raise(mind, SIGNAL_ESCORT_REACHED, NULL, point, path_id);
    extras->last_node.point = point;
    extras->last_node.path = path_id;
    if (!was_active || !escort->active)
        return;
    const Path *path = content_path(unit_content(mind->unit), escort->table, path_id);
    if (path && escort->point == path->count)
        escort->at_last_node = true;
    else
        mind_set_run(mind, mind->runs);
}

void escort_return_from_fight(Mind *mind)
{
    mind->extras->escort.returning = true;
    motion_set_walk(mind->unit, false);
    motion_point(mind->unit, POINT_OF_RETURN, unit_home(mind->unit));
}

void escort_note_arrival(Mind *mind, uint32_t type, uint32_t id)
{
    bool is_back = type == ARRIVED_AT_POINT && id == POINT_OF_RETURN;
    if (is_back)
        evade_set(mind->unit, false);
    mind_raise(mind, SIGNAL_OF(NOTICE_ARRIVED), NULL, type, id);
    if (is_back && escort_is_active(mind))
        mind->extras->escort.has_returned = true;
}

static bool players_are_near(const Mind *mind)
{
    float limit = PLAYERS_STAY_WITHIN * (map_kind(mind->unit->map) == MAP_CONTINENT ? 1.0F : 2.0F);
    UnitList players = {0};
    bool near = !mind_stored_targets(mind, ESCORT_PLAYERS_LIST, &players);
    ARRAY_EACH (each, players)
        near |= unit_is_player(*each) && unit_distance(*each, mind->unit) <= limit;
    unit_list_free(&players);
    return near;
}

static bool is_held_up(const Mind *mind)
{
    return mind->extras->escort.returning || unit_in_combat(mind->unit);
}

static bool pause_runs(const Mind *mind)
{
    const Escort *escort = &mind->extras->escort;
    return escort->active && escort->paused && escort->pause_is_timed &&
           (mind->rules->pauses_count_in_combat || !is_held_up(mind));
}

static void finish(Mind *mind)
{
    mind->extras->escort.at_last_node = false;
    if (mind->rules->escorts_end_quietly) {
        motion_idle(mind->unit);
        end(mind, false);
    } else {
        escort_stop(mind, 0, 0, false);
    }
}

static void come_back(Mind *mind)
{
    Escort *escort = &mind->extras->escort;
    bool announces = !mind->rules->escorts_end_quietly;
    escort->returning = escort->has_returned = false;
    if (announces)
        mind_raise(mind, SIGNAL_OF(NOTICE_REACHED_HOME), NULL, 0, 0);
    if (escort->paused)
        return;
    if (announces)
        announce(mind, SIGNAL_ESCORT_RESUMED);
    walk_on(mind);
}

static void give_up(Mind *mind)
{
    escort_stop(mind, 0, 0, true);
    mind_raise(mind, SIGNAL_OF(NOTICE_DIED), mind->unit, 0, 0);
    creature_despawn(mind->unit, 0, 0);
}

void escort_update(Mind *mind)
{
    Escort *escort = &mind->extras->escort;
    uint32_t elapsed_ms = map_elapsed_ms(mind->unit->map);
    if (!escort->active)
        return;
    if (countdown_tick(&escort->players_check, elapsed_ms)) {
        countdown_set(&escort->players_check, PLAYERS_CHECK_MS);
        if (!players_are_near(mind)) {
            give_up(mind);
            return;
        }
    }
    if (pause_runs(mind) && countdown_tick(&escort->pause, elapsed_ms) && !is_held_up(mind)) {
        announce(mind, SIGNAL_ESCORT_RESUMED);
        walk_on(mind);
    } else if (!escort->paused && escort->at_last_node) {
        finish(mind);
        return;
    }
    if (escort->returning && escort->has_returned)
        come_back(mind);
}

Millis escort_sleep(Mind *mind, Bedtime bedtime)
{
    Escort *escort = &mind->extras->escort;
    Millis due = sooner(countdown_sleep(&escort->players_check, escort->active, bedtime),
                        countdown_sleep(&escort->pause, pause_runs(mind), bedtime));
    bool has_news =
        (escort->at_last_node && !escort->paused) || (escort->returning && escort->has_returned);
    return escort->active && has_news ? bedtime.now : due;
}
