/* Events of what players do. */
#include "ai/smart/events/events.h"

#define QUEST_PARAMS .params = {PARAM("quest", QUEST, .zero_means = "any quest"), COOLDOWN}

static const EventDef accepted_quest = {
    .entry = {"accepted_quest", BOTH(19), QUEST_PARAMS,
              .explain = "when a player accepts {quest}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_QUEST_ACCEPTED),
    .repeat = {2, 3},
    .test = event_a_is_any_or_exact,
};

static const EventDef reward_quest = {
    .entry = {"reward_quest", BOTH(20), QUEST_PARAMS,
              .explain = "when a player turns in {quest}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_QUEST_REWARDED),
    .repeat = {2, 3},
    .test = event_a_is_any_or_exact,
};

static const EventDef receive_emote = {
    .entry = {"receive_emote", BOTH(22), .params = {PARAM("emote", CLIENT_ID), COOLDOWN},
              .explain = "when a player aims text emote {emote} at it" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_EMOTE),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

static bool is_that_greeting(EventCall *call)
{
    enum { ONLY_HELLO = 1, ONLY_REPORT };
    return call->params[0] != (call->a ? ONLY_HELLO : ONLY_REPORT);
}

static const EventDef gossip_hello = {
    .entry = {"gossip_hello", BOTH(64),
              .params = {PARAM("filter", ENUM,
                               .values = "any click|a plain click|a report of use")},
              .explain = "when a player talks to it or uses it{filter? (only {filter})}"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_GOSSIP_HELLO),
    .test = is_that_greeting,
};

static const EventDef gossip_select = {
    .entry = {"gossip_select", BOTH(62),
              .params = {PARAM("menu", GOSSIP_MENU), PARAM("option", INT)},
              .explain = "when a player picks option {option} of {menu}"},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_GOSSIP_SELECT),
    .test = event_both_are_exact,
};

static const EventDef on_spellclick = {
    .entry = {"on_spellclick", BOTH(73), .explain = "on a spell click"},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SPELL_CLICK),
};

static const EventDef areatrigger_ontrigger = {
    .entry = {"areatrigger_ontrigger", BOTH(46),
              .params = {PARAM("trigger", AREA_TRIGGER, .zero_means = "the area trigger")},
              .explain = "when a player enters {trigger}"},
    .owners = FOR_AREA_TRIGGERS,
    .has_invoker = true,
    .signal = SIGNAL_AREA_TRIGGER,
    .test = event_a_is_any_or_exact,
};

static const EventDef passenger_boarded = {
    .entry = {"passenger_boarded", BOTH(27), .params = {COOLDOWN},
              .explain = "when a passenger boards" THEN_COOLDOWN, .not_simulated = NO_VEHICLES},
    .has_invoker = true,
    .repeat = {1, 2},
};

static const EventDef passenger_removed = {
    .entry = {"passenger_removed", BOTH(28), .params = {COOLDOWN},
              .explain = "when a passenger leaves" THEN_COOLDOWN, .not_simulated = NO_VEHICLES},
    .has_invoker = true,
    .repeat = {1, 2},
};

Family player_events = {&accepted_quest.entry,        &reward_quest.entry,
                        &receive_emote.entry,         &gossip_hello.entry,
                        &gossip_select.entry,         &on_spellclick.entry,
                        &areatrigger_ontrigger.entry, &passenger_boarded.entry,
                        &passenger_removed.entry,     NULL};
