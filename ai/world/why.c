#include "ai/world/why.h"

const char *why_reason_name(WhyReason reason)
{
    static const char *const names[WHY_REASON_COUNT] = {
        [WHY_FIRED] = "fired",
        [WHY_NO_TARGET] = "no target",
        [WHY_CAST_FAILED] = "cast failed",
        [WHY_NO_EVENT] = "no event",
        [WHY_NOT_DUE] = "not due",
        [WHY_WRONG_STATE] = "wrong state",
        [WHY_WRONG_PHASE] = "wrong phase",
        [WHY_LOST_ROLL] = "lost roll",
        [WHY_CONDITION] = "failed condition",
        [WHY_SPENT] = "once only",
        [WHY_COOLING_DOWN] = "cooling down",
        [WHY_BUSY] = "busy",
        [WHY_NOT_REACHED] = "not reached",
        [WHY_RUNAWAY] = "runaway",
        [WHY_REJECTED] = "rejected at load",
        [WHY_NOT_USED] = "not used",
    };
    return names[reason];
}

void why_note(Why *why, const char *format, ...)
{
    Text note = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&note, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(why->notes, arena_string(&why->arena, text_string(&note)));
    text_free(&note);
}

static const char *keep(Why *why, const char *string)
{
    return arena_string(&why->arena, string ? string : "");
}

void why_answer(Why *why, WhyAnswer answer)
{
    answer.name = keep(why, answer.name);
    answer.summary = keep(why, answer.summary);
    answer.meaning = keep(why, answer.meaning);
    answer.text = keep(why, answer.text);
    ARRAY_PUSH(why->answers, answer);
}

void why_free(Why *why)
{
    ARRAY_FREE(why->notes);
    ARRAY_FREE(why->answers);
    arena_free(&why->arena);
}
