/* AzerothCore's actions that summon or arrange many creatures in a shape. */
#include "ai/smart/actions/actions.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"

enum { ENTRY, DURATION };

#define PATTERN_PARAMS PARAM("entry", ENTRY, .unchecked = true), PARAM("duration", MS)
#define FOR_DURATION "{duration? for {duration}}"

/* A shape can be endless, as with a step of 0, so each stops at the first refusal or this count. */
typedef struct Pattern {
    const ActionCall *call;
    uint32_t left;
} Pattern;

static void summon_at(Pattern *pattern, Position at)
{
    const uint32_t *params = pattern->call->params;
    SummonOrder order = {params[ENTRY], at, params[DURATION] ? SUMMON_TIMED : SUMMON_UNTIL_DEATH,
                         .duration_ms = params[DURATION]};
    pattern->left = creature_summon(pattern->call->self, &order) ? pattern->left - 1 : 0;
}

static float cone_axis(const ActionCall *call, Position apex)
{
    const SmartRecord *record = action_record(call);
    if (record->target_type <= TARGET_SELF)
        return record->position.facing > 0 ? record->position.facing : apex.facing;
    return call->targets->count ? angle_towards(apex, unit_position(call->targets->items[0]))
                                : apex.facing;
}

static void summon_cone(ActionCall *call, Unit *self)
{
    enum { RING_GAP = 2, SPACING, LENGTH, ANGLE };
    const uint32_t *params = call->params;
    Pattern pattern = {call, SUMMONS_A_FAMILY};
    Position apex = unit_position(self);
    float axis = cone_axis(call, apex), width = (float)params[ANGLE] * PI / 180;
    for (uint64_t radius = 0; radius <= params[LENGTH] && pattern.left;
         radius += params[RING_GAP]) {
        float step = radius ? (float)params[SPACING] / (float)radius : 0;
        uint32_t count = 1 + (step > 0 ? (uint32_t)fminf(width / step, SUMMONS_A_FAMILY) : 0);
        for (uint32_t i = 0; i < count && pattern.left; i++)
            summon_at(&pattern, position_step(apex, axis + ((float)i - (float)count / 2) * step,
                                              (float)radius));
    }
}

static const ActionDef cone_summon = {
    .entry = {"cone_summon", AZEROTH(219),
              .params = {PATTERN_PARAMS, PARAM("ring_gap", YARDS), PARAM("spacing", YARDS),
                         PARAM("length", YARDS), PARAM("angle", DEGREES)},
              .explain = "summon a cone of {entry}, {length} long and {angle} wide, towards "
                         "{target}" FOR_DURATION},
    .reads_targets = true,
    .as_creature = summon_cone,
};

/* Upstream's radius carries on from one target to the next, and its angles count the target's
   facing twice. */
static void summon_vortex(ActionCall *call, Unit *self)
{
    (void)self;
    enum { START_RADIUS = 2, GROWTH, MOST_RADIUS, STEP };
    const uint32_t *params = call->params;
    Pattern pattern = {call, SUMMONS_A_FAMILY};
    float step = (float)params[STEP] * PI / 180, radius = (float)params[START_RADIUS];
    float growth = expf((float)params[GROWTH] / 1000 * step);
    ARRAY_EACH (target, *call->targets) {
        Position centre = unit_position(*target);
        for (uint32_t turn = 0; pattern.left && (turn == 0 || radius <= (float)params[MOST_RADIUS]);
             turn++) {
            summon_at(&pattern,
                      position_step(centre, 2 * centre.facing + (float)turn * step, radius));
            radius *= growth;
        }
    }
}

static const ActionDef vortex_summon = {
    .entry = {"vortex_summon", AZEROTH(221),
              .params = {PATTERN_PARAMS, PARAM("start_radius", YARDS), PARAM("growth", INT),
                         PARAM("max_radius", YARDS), PARAM("step", DEGREES)},
              .explain = "summon a spiral of {entry} round {target}, from {start_radius} to "
                         "{max_radius}" FOR_DURATION},
    .reads_targets = true,
    .as_creature = summon_vortex,
};

static void summon_radial(ActionCall *call, Unit *self)
{
    enum { COUNT = 2, START, STEP, DISTANCE };
    const uint32_t *params = call->params;
    Pattern pattern = {call, SUMMONS_A_FAMILY};
    Position centre = unit_position(self);
    for (uint32_t i = 0; i < params[COUNT] && pattern.left; i++) {
        float angle = centre.facing + (float)i * radians(params[STEP]);
        Position at = position_step(centre, angle, (float)params[DISTANCE]);
        if (params[DISTANCE] == 0)
            at.facing = angle + radians(params[START]);
        summon_at(&pattern, at);
    }
}

static const ActionDef summon_radial_action = {
    .entry =
        {"summon_radial", AZEROTH(228),
         .params = {PATTERN_PARAMS, PARAM("count", INT), PARAM("start", DEGREES),
                    PARAM("step", DEGREES), PARAM("distance", YARDS)},
         .explain =
             "summon {count} of {entry}, {step} apart{distance?, {distance} from it}" FOR_DURATION},
    .as_creature = summon_radial,
};

enum { CIRCLE = 1, HALF_CIRCLE_BEHIND, HALF_CIRCLE_AHEAD, LINE, COLUMN, WEDGE };

static float place_angle(uint32_t shape, uint32_t place, uint32_t count)
{
    static const float pairs[][2] = {
        [LINE] = {0, PI}, [COLUMN] = {PI / 2, 3 * PI / 2}, [WEDGE] = {3 * PI / 4, 5 * PI / 4}};
    if (shape >= LINE)
        return pairs[shape][place % 2];
    if (shape == CIRCLE)
        return (float)(place + 1) * fminf(2 * PI / (float)count, PI / 2);
    return (shape == HALF_CIRCLE_BEHIND ? PI / 2 : 3 * PI / 2) + (float)place * PI / (float)count;
}

static void follow_group(ActionCall *call, Unit *self)
{
    enum { ON, SHAPE, DISTANCE };
    uint32_t shape = call->params[SHAPE], yards = call->params[DISTANCE] / 100, place = 0;
    ARRAY_EACH (target, *call->targets) {
        if (!unit_is_creature(*target))
            continue;
        uint32_t rank = shape >= LINE ? place / 2 + 1 : 1;
        if (!call->params[ON]) {
            motion_cancel(*target, MOTION_FOLLOW);
            motion_idle(*target);
        } else if (shape >= CIRCLE && shape <= WEDGE) {
            motion_follow(*target, self, (float)yards * (float)rank,
                          place_angle(shape, place++, call->targets->count));
        }
    }
}

static const ActionDef follow_group_action = {
    .entry =
        {"follow_group", AZEROTH(230),
         .params = {PARAM("on", BOOL, .unchecked = true),
                    PARAM("shape", ENUM,
                          .values =
                              "|circle|half circle behind|half circle in front|line|column|wedge"),
                    PARAM("distance", INT)},
         .explain = "have {target} {on?follow it in a {shape}|stop following and stand idle}"},
    .reads_targets = true,
    .as_creature = follow_group,
};

Family pattern_actions = {&cone_summon.entry, &vortex_summon.entry, &summon_radial_action.entry,
                          &follow_group_action.entry, NULL};
