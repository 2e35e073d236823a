/* Events that scripts raise for themselves and for one another. */
#include "ai/smart/events/events.h"

bool event_a_is_exact(EventCall *call)
{
    return call->params[0] == call->a;
}

bool event_a_is_any_or_exact(EventCall *call)
{
    return is_any_or(call->params[0], call->a);
}

bool event_both_are_exact(EventCall *call)
{
    return call->params[0] == call->a && call->params[1] == call->b;
}

bool event_both_are_any_or_exact(EventCall *call)
{
    return is_any_or(call->params[0], call->a) && is_any_or(call->params[1], call->b);
}

static const EventDef link_event = {
    .entry = {"link", BOTH(61), .explain = "when another row links to it"},
    .owners = FOR_ANY_SCRIPT,
    .signal = SIGNAL_LINK,
};

static const EventDef data_set = {
    .entry = {"data_set", BOTH(38), .params = {PARAM("field", INT), PARAM("value", INT), COOLDOWN},
              .explain = "when sent data {field} = {value}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_DATA),
    .repeat = {3, 4},
    .test = event_both_are_exact,
};

static bool is_that_text(EventCall *call)
{
    return call->params[0] == call->a && is_any_or(call->params[1], call->b);
}

static bool check_text_over(Check *check)
{
    if (check->record->source_type != SOURCE_CREATURE ||
        check->content->settings.dialect == DIALECT_AZEROTH)
        return true;
    if (check->params[1] == 0)
        return check_refuse_param(check, 1, "text-missing", "but must be the speaker's entry");
    return check_text_group(check, 0, check->params[1]);
}

static const EventDef text_over = {
    .entry = {"text_over", BOTH(52),
              .params = {PARAM("group", TEXT_GROUP),
                         PARAM("speaker", ENTRY, .zero_means = "anyone", .unchecked = true)},
              .explain = "when the time given to {group} of {speaker} is over",
              .check = check_text_over},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_TEXT_OVER,
    .test = is_that_text,
};

static const EventDef timed_event_triggered = {
    .entry = {"timed_event_triggered", BOTH(59), .params = {PARAM("id", TIMED_EVENT)},
              .explain = "on {id}"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_TIMED_EVENT,
    .test = event_a_is_exact,
};

static bool is_phase_in_mask(EventCall *call)
{
    uint32_t phase = call->a;
    if (dialect_of(call->self) == DIALECT_AZEROTH &&
        (!call->invoker || unit_is_object(call->invoker)))
        return false;
    return phase >= 1 && phase <= LAST_PHASE && (call->params[0] >> (phase - 1) & 1) != 0;
}

static bool check_phases_meet(Check *check)
{
    uint32_t mask = check->record->phase_mask;
    return mask == 0 || (mask & check->params[0]) ||
           check_refuse_param(check, 0, "phase-unreachable",
                              "which has no phase in common with event_phase_mask, %u", mask);
}

static const EventDef event_phase_change = {
    .entry = {"event_phase_change", RETIRED(66), .check = check_phases_meet,
              .params = {PARAM("phases", PHASE_MASK, .least = 1, .most = 0xFFF)},
              .explain = "on entering phase {phases}",
              .replacement = "a link from the row that sets the phase"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_PHASE_CHANGE,
    .test = is_phase_in_mask,
};

static const EventDef action_done = {
    .entry = {"action_done", BOTH(72), .params = {PARAM("action", INT, .most = 1003)},
              .explain = "when sent action {action}"},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_ACTION),
    .test = event_a_is_exact,
};

/* An earlier row may have changed the counter since it was raised. */
static bool counter_has_value(EventCall *call)
{
    return call->params[0] == call->a && mind_counter(call->mind, call->a) == call->params[1];
}

static const EventDef counter_set = {
    .entry = {"counter_set", BOTH(77),
              .params = {PARAM("counter", COUNTER, .least = 1), PARAM("value", INT, .least = 1),
                         COOLDOWN},
              .explain = "when {counter} becomes {value}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_COUNTER_SET,
    .repeat = {3, 4},
    .test = counter_has_value,
};

static const EventDef game_event_start = {
    .entry = {"game_event_start", BOTH(68), .params = {PARAM("event", GAME_EVENT)},
              .explain = "when {event} starts"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_OF(NOTICE_GAME_EVENT_START),
    .test = event_a_is_exact,
};

static const EventDef game_event_end = {
    .entry = {"game_event_end", BOTH(69), .params = {PARAM("event", GAME_EVENT)},
              .explain = "when {event} ends"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .signal = SIGNAL_OF(NOTICE_GAME_EVENT_END),
    .test = event_a_is_exact,
};

static const EventDef go_loot_state_changed = {
    .entry = {"go_loot_state_changed", BOTH(70),
              .params = {PARAM("state", ENUM, .values = LOOT_STATES)},
              .explain = "when its loot state becomes {state}"},
    .owners = FOR_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_LOOT_STATE),
    .test = event_a_is_exact,
};

static const EventDef go_event_inform = {
    .entry = {"go_event_inform", BOTH(71), .params = {PARAM("event", INT)},
              .explain = "when it signals event {event}"},
    .owners = FOR_OBJECTS,
    .signal = SIGNAL_OF(NOTICE_OBJECT_EVENT),
    .test = event_a_is_exact,
};

/* Upstream defines these for transports, instances and quests, whose scripts it never loads. */
#define NEVER_LOADED(label, number, ...)                                      \
    &(const EventDef){.entry = {label, BOTH(number), .explain = __VA_ARGS__}, \
                      .owners = FOR_NO_SCRIPT}                                \
         .entry

Family script_events = {
    &link_event.entry,
    &data_set.entry,
    &text_over.entry,
    &timed_event_triggered.entry,
    &event_phase_change.entry,
    &action_done.entry,
    &counter_set.entry,
    &game_event_start.entry,
    &game_event_end.entry,
    &go_loot_state_changed.entry,
    &go_event_inform.entry,
    NEVER_LOADED("transport_addplayer", 41, "when a player boards the transport"),
    NEVER_LOADED("transport_addcreature", 42, "when {entry} boards the transport",
                 .params = {PARAM("entry", ENTRY, .zero_means = "a creature")}),
    NEVER_LOADED("transport_remove_player", 43, "when a player leaves the transport"),
    NEVER_LOADED("transport_relocate", 44, "when the transport passes point {point}",
                 .params = {PARAM("point", INT)}),
    NEVER_LOADED("instance_player_enter", 45, "when a player enters the instance",
                 .params = {PARAM("team", INT), COOLDOWN}),
    NEVER_LOADED("quest_accepted", 47, "when the quest is accepted"),
    NEVER_LOADED("quest_obj_completion", 48, "when an objective of the quest is done"),
    NEVER_LOADED("quest_completion", 49, "when the quest is complete"),
    NEVER_LOADED("quest_rewarded", 50, "when the quest is rewarded"),
    NEVER_LOADED("quest_fail", 51, "when the quest fails"),
    NULL};
