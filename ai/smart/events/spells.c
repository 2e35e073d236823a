/* Events of casts and auras. */
#include "ai/smart/events/events.h"

#define HIT_PARAMS                                                                             \
    .params = {PARAM("spell", SPELL, .zero_means = "any spell"),                               \
               PARAM("school", MASK, .bits = "physical|holy|fire|nature|frost|shadow|arcane"), \
               COOLDOWN},                                                                      \
    .check = check_school
#define SPELL_PARAMS .params = {PARAM("spell", SPELL), COOLDOWN}

/* Of a spell that is not in sim_spell the school is unknown, so any mask is accepted. */
static bool check_school(Check *check)
{
    const Spell *spell = content_spell(check->content, check->params[0]);
    uint32_t schools = check->params[1];
    if (!spell || schools == 0 || (schools & spell->school) == spell->school)
        return true;
    return check_refuse_param(check, 1, "bad-value",
                              "which does not cover the spell's school mask, %u", spell->school);
}

static bool is_that_hit(EventCall *call)
{
    return is_any_or(call->params[0], call->a) &&
           (call->params[1] == 0 || (call->params[1] & call->b) != 0);
}

static const EventDef spellhit = {
    .entry = {"spellhit", BOTH(8), HIT_PARAMS,
              .explain = "when hit by {spell}{school? of schools {school}}" THEN_COOLDOWN},
    .owners = FOR_CREATURES_AND_OBJECTS,
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SPELL_HIT),
    .repeat = {3, 4},
    .test = is_that_hit,
};

static const EventDef spellhit_target = {
    .entry = {"spellhit_target", BOTH(31), HIT_PARAMS,
              .explain =
                  "on hitting a target with {spell}{school? of schools {school}}" THEN_COOLDOWN},
    .has_invoker = true,
    .signal = SIGNAL_OF(NOTICE_SPELL_HIT_TARGET),
    .repeat = {3, 4},
    .test = is_that_hit,
};

static const EventDef on_spell_cast = {
    .entry = {"on_spell_cast", TRINITY(83), SPELL_PARAMS,
              .explain = "on finishing a cast of {spell}" THEN_COOLDOWN},
    .signal = SIGNAL_OF(NOTICE_CAST_FINISHED),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

static const EventDef on_spell_failed = {
    .entry = {"on_spell_failed", TRINITY(84), SPELL_PARAMS,
              .explain = "when its cast of {spell} is interrupted" THEN_COOLDOWN},
    .signal = SIGNAL_OF(NOTICE_CAST_FAILED),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

static const EventDef on_spell_start = {
    .entry = {"on_spell_start", TRINITY(85), SPELL_PARAMS,
              .explain = "on starting to cast {spell}" THEN_COOLDOWN},
    .signal = SIGNAL_OF(NOTICE_CAST_STARTED),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

static const EventDef on_aura_applied = {
    .entry = {"on_aura_applied", TRINITY(89), SPELL_PARAMS,
              .explain = "on gaining the aura of {spell}" THEN_COOLDOWN},
    .signal = SIGNAL_OF(NOTICE_AURA_APPLIED),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

static const EventDef on_aura_removed = {
    .entry = {"on_aura_removed", TRINITY(90), SPELL_PARAMS,
              .explain = "on losing the aura of {spell}" THEN_COOLDOWN},
    .signal = SIGNAL_OF(NOTICE_AURA_REMOVED),
    .repeat = {2, 3},
    .test = event_a_is_exact,
};

Family spell_events = {
    &spellhit.entry,       &spellhit_target.entry, &on_spell_cast.entry,   &on_spell_failed.entry,
    &on_spell_start.entry, &on_aura_applied.entry, &on_aura_removed.entry, NULL};
