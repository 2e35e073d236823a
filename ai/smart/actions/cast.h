/* What the two dialects' ways of casting share. */
#pragma once

#include "ai/smart/actions/actions.h"
#include "ai/world/spell.h"

enum { CAST_SPELL, CAST_FLAGS, CAST_TRIGGER_FLAGS, CAST_MOST_TARGETS };

enum { /* Cast flags. The last three are AzerothCore's. */
       INTERRUPTS = 0x1,
       TRIGGERED = 0x2,
       ONLY_WITHOUT_AURA = 0x20,
       STEERS_CHASE = 0x40,
       ONLY_WITH_SEVERAL_ENEMIES = 0x80,
       ONLY_WITH_MANA = 0x100,
       CHASES_IF_TOO_NEAR = 0x200,
};

#define CAST_PARAMS                                                            \
    .params = {PARAM("spell", SPELL), PARAM("flags", MASK, .bits = CAST_BITS), \
               PARAM("trigger_flags", MASK), PARAM("max_targets", INT)}
#define CAST_OPTIONS "{max_targets?, on at most {max_targets}}{flags? ({flags})}"

typedef enum { TRY_SKIPPED, TRY_FAILED, TRY_WORKED } CastTry;

bool cast_is_worthwhile(const ActionCall *call, const Unit *target);
/* Interrupts first if the flags say so. */
bool cast_at(const ActionCall *call, Unit *caster, Unit *target);
/* Cuts the targets to the row's limit and tries each. The action fails if a try fails and none
   works. */
void cast_at_targets(ActionCall *call, CastTry (*try_target)(const ActionCall *call, Unit *target));
