/* Following a unit to an end creature, and the slow despawn that ends a follow or an escort. */
#include "ai/smart/engine/state.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"

#define ARRIVAL_DISTANCE 5.0F
enum { ARRIVAL_CHECK_MS = 1000, FADE_STAGE_MS = 5000 };

void fade_arm(Mind *mind, uint32_t delay_ms)
{
    MindExtras *extras = mind_extras(mind);
    if (extras->fade.stage == FADE_WAITING)
        return;
    extras->fade.stage = delay_ms ? FADE_ARMED : FADE_NONE;
    countdown_set(&extras->fade.timer, delay_ms);
}

void fade_start(Mind *mind)
{
    if (mind->extras->fade.stage == FADE_ARMED)
        mind->extras->fade.stage = FADE_WAITING;
}

static void fade_update(Mind *mind)
{
    MindExtras *extras = mind->extras;
    if (extras->fade.stage < FADE_WAITING ||
        !countdown_tick(&extras->fade.timer, map_elapsed_ms(mind->unit->map)))
        return;
    if (extras->fade.stage == FADE_INVISIBLE) {
        extras->fade.stage = FADE_NONE;
        creature_despawn(mind->unit, 0, 0);
        return;
    }
    extras->fade.stage = FADE_INVISIBLE;
    countdown_set(&extras->fade.timer, FADE_STAGE_MS);
    unit_set_hidden(mind->unit, true);
}

static void stop_following(Mind *mind)
{
    mind->extras->following = (Following){0};
    motion_clear(mind->unit);
    motion_idle(mind->unit);
}

bool follow_resume(Mind *mind)
{
    const Following *following = mind->extras ? &mind->extras->following : NULL;
    Unit *leader = following ? map_find(mind->unit->map, following->leader) : NULL;
    if (leader)
        motion_follow(mind->unit, leader, following->order.distance, following->order.angle);
    return leader != NULL;
}

void follow_start(Mind *mind, const FollowOrder *order)
{
    if (!unit_is_creature(mind->unit))
        return;
    Following *following = &mind_extras(mind)->following;
    mind_stir(mind);
    if (!order->leader) {
        stop_following(mind);
        return;
    }
    *following = (Following){order->leader->id, *order, {.left = ARRIVAL_CHECK_MS}};
    following->order.leader = NULL;
    mind_set_run(mind, mind->runs);
    follow_resume(mind);
}

static bool looks_for_end(const Following *following)
{
    return following->leader.generation && following->order.end_entry;
}

/* Upstream forgets the leader before it looks for it, so the credit is never given. */
static void complete(Mind *mind)
{
    stop_following(mind);
    mind->extras->fade.stage = FADE_WAITING;
    countdown_set(&mind->extras->fade.timer, FADE_STAGE_MS);
    mind_raise(mind, SIGNAL_FOLLOW_COMPLETED, NULL, 0, 0);
}

void follow_update(Mind *mind)
{
    Following *following = &mind->extras->following;
    if (looks_for_end(following) &&
        countdown_tick(&following->arrival_check, map_elapsed_ms(mind->unit->map))) {
        Search search = {.kinds = FIND_CREATURES,
                         .entry = following->order.end_entry,
                         .radius = ARRIVAL_DISTANCE};
        countdown_set(&following->arrival_check, ARRIVAL_CHECK_MS);
        if (map_nearest(mind->unit, search, !following->order.end_is_dead))
            complete(mind);
    }
    fade_update(mind);
}

Millis follow_sleep(Mind *mind, Bedtime bedtime)
{
    MindExtras *extras = mind->extras;
    Following *following = &extras->following;
    return sooner(
        countdown_sleep(&following->arrival_check, looks_for_end(following), bedtime),
        countdown_sleep(&extras->fade.timer, extras->fade.stage >= FADE_WAITING, bedtime));
}
