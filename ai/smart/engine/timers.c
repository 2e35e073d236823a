/* Stored timed events, and the timer that says when a line of speech is over. */
#include "ai/base/hash.h"
#include "ai/smart/engine/state.h"
#include "ai/world/dice.h"
#include "ai/world/trace.h"

enum { MOST_TIMERS = 256 };

void mind_add_timed_event(Mind *mind, TimedEvent event)
{
    MindExtras *extras = mind_extras(mind);
    if (extras->timers.count >= MOST_TIMERS) {
        trace_warn_once(mind->unit, hash_add_string(mind->unit->entry, "timers"),
                        "it already has %d timed events, so timed event %u is not created",
                        MOST_TIMERS, event.id);
        return;
    }
    mind_stir(mind);
    uint32_t delay = dice_range(mind->unit, event.first_least, event.first_most);
    ARRAY_PUSH(extras->timers, (StoredTimer){.event = event, .timer = {.left = delay}});
}

void mind_remove_timed_event(Mind *mind, uint32_t id)
{
    MindExtras *extras = mind_extras(mind);
    mind_stir(mind);
    if (extras->timers_to_remove.count < MOST_TIMERS)
        ARRAY_PUSH(extras->timers_to_remove, id);
}

void mind_start_text_timer(Mind *mind, uint32_t group, uint32_t speaker_entry, uint32_t delay_ms)
{
    if (!(mind->signals >> SIGNAL_TEXT_OVER & 1))
        return;
    MindExtras *extras = mind_extras(mind);
    mind_stir(mind);
    extras->text.pending = true;
    extras->text.group = group;
    extras->text.speaker_entry = speaker_entry;
    countdown_set(&extras->text.timer, delay_ms);
}

static void fire(Mind *mind, StoredTimer *stored)
{
    TimedEvent event = stored->event;
    bool once = event.repeat_least == 0 && event.repeat_most == 0;
    stored->spent = once;
    countdown_set(&stored->timer, dice_range(mind->unit, event.repeat_least, event.repeat_most));
    if ((event.chance && !dice_chance(mind->unit, event.chance)) || !mind_spend_work(mind))
        return;
    if (event.job.run) {
        event.job.run(mind->unit, &event.job);
        return;
    }
    mind_raise(mind, SIGNAL_TIMED_EVENT, NULL, event.id, 0);
    if (once)
        mind_remove_timed_event(mind, event.id);
}

void timers_update(Mind *mind)
{
    MindExtras *extras = mind->extras;
    uint32_t elapsed_ms = map_elapsed_ms(mind->unit->map);
    for (uint32_t i = 0; i < extras->timers.count; i++) {
        StoredTimer *stored = &extras->timers.items[i];
        if (!stored->spent && countdown_tick(&stored->timer, elapsed_ms) &&
            (stored->event.while_charmed || !unit_charmer(mind->unit)))
            fire(mind, stored);
    }
}

static void remove_oldest(MindExtras *extras, uint32_t id)
{
    for (uint32_t i = 0; i < extras->timers.count; i++) {
        if (extras->timers.items[i].event.id == id) {
            ARRAY_REMOVE(extras->timers, i);
            return;
        }
    }
}

static void remove_finished_jobs(MindExtras *extras)
{
    for (uint32_t i = extras->timers.count; i-- > 0;) {
        if (extras->timers.items[i].spent && extras->timers.items[i].event.job.run)
            ARRAY_REMOVE(extras->timers, i);
    }
}

void timers_update_after_list(Mind *mind)
{
    MindExtras *extras = mind->extras;
    remove_finished_jobs(extras);
    ARRAY_EACH (id, extras->timers_to_remove)
        remove_oldest(extras, *id);
    extras->timers_to_remove.count = 0;
    if (extras->text.pending &&
        countdown_tick(&extras->text.timer, map_elapsed_ms(mind->unit->map))) {
        extras->text.pending = false;
        mind_raise(mind, SIGNAL_TEXT_OVER, NULL, extras->text.group, extras->text.speaker_entry);
    }
}

Millis timers_sleep(Mind *mind, bool run, Bedtime bedtime)
{
    MindExtras *extras = mind->extras;
    Millis due = countdown_sleep(&extras->text.timer, run && extras->text.pending, bedtime);
    ARRAY_EACH (stored, extras->timers)
        due = sooner(due, countdown_sleep(&stored->timer, run && !stored->spent, bedtime));
    return run && extras->timers_to_remove.count ? bedtime.now : due;
}
