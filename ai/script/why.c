/* `.why` for a compiled script: its code is closed to us, but its timers are not. */
#include "ai/world/why.h"
#include "ai/script/instance.h"
#include "ai/world/map.h"

enum { MOST_TIMERS_REMEMBERED = 32 };

static TimerPast *find_past(const NpcsimSelf *self, uint32_t id)
{
    ARRAY_EACH (past, self->fired) {
        if (past->id == id)
            return past;
    }
    return NULL;
}

void script_note_timer(NpcsimSelf *self, uint32_t id)
{
    TimerPast now = {id, map_now(self->unit->map)};
    TimerPast *past = find_past(self, id);
    if (past)
        *past = now;
    else if (self->fired.count < MOST_TIMERS_REMEMBERED)
        ARRAY_PUSH(self->fired, now);
}

static void add_answer(const NpcsimSelf *self, WhyAnswer answer, Why *why)
{
    const TimerPast *past = find_past(self, answer.id);
    Text name = {0};
    text_printf(&name, "timer %u", answer.id);
    answer.name = name.bytes;
    answer.fired_at = past ? past->fired_at : NEVER;
    why_answer(why, answer);
    text_free(&name);
}

static void answer_pending(const NpcsimSelf *self, const Timers *timers, const Timer *timer,
                           Why *why)
{
    const Unit *unit = self->unit;
    bool in_fight = timers == &self->fight_timers;
    Millis clock = timers->clock + (timers->running ? map_now(unit->map) - timers->read_at : 0);
    WhyAnswer answer = {.id = timer->id, .summary = in_fight ? "fight timer" : ""};
    Text text = {0};
    if (!unit->alive || (in_fight && !timers->running)) {
        answer.reason = WHY_WRONG_STATE;
        text_add(&text, unit->alive ? "it is not fighting" : "it is dead");
    } else if (timer->due <= clock && in_fight && unit_is_casting(unit)) {
        answer.reason = WHY_BUSY;
        text_add(&text, "it is due, and waits for a cast to end");
    } else {
        answer.reason = WHY_NOT_DUE;
        text_printf(&text, "due in %.10g s",
                    timer->due > clock ? (double)(timer->due - clock) / 1000 : 0);
    }
    answer.text = text.bytes;
    add_answer(self, answer, why);
    text_free(&text);
}

static bool is_pending(const Timers *timers, uint32_t id)
{
    ARRAY_EACH (timer, timers->pending) {
        if (timer->id == id)
            return true;
    }
    return false;
}

void script_why(const Unit *unit, Why *why)
{
    const NpcsimSelf *self = unit->mind;
    ARRAY_EACH (timer, self->timers.pending)
        answer_pending(self, &self->timers, timer, why);
    ARRAY_EACH (timer, self->fight_timers.pending)
        answer_pending(self, &self->fight_timers, timer, why);
    ARRAY_EACH (past, self->fired) {
        if (!is_pending(&self->timers, past->id) && !is_pending(&self->fight_timers, past->id))
            add_answer(self, (WhyAnswer){.id = past->id, .text = "it is not set again"}, why);
    }
}
