/* What the families of actions share. */
#pragma once

#include "ai/smart/define.h"

/* Parameters NAME1, NAME2 and so on, of which one that is not 0 is picked. */
#define CHOICE(label, ...) PARAM(label, __VA_ARGS__, .zero_means = "none")
#define CHOICES_OF_FOUR(label, ...)                                 \
    CHOICE(label "1", __VA_ARGS__), CHOICE(label "2", __VA_ARGS__), \
        CHOICE(label "3", __VA_ARGS__), CHOICE(label "4", __VA_ARGS__)
#define CHOICES_OF_SIX(label, ...)                                       \
    CHOICES_OF_FOUR(label, __VA_ARGS__), CHOICE(label "5", __VA_ARGS__), \
        CHOICE(label "6", __VA_ARGS__)

/* The point ids that upstream gives to moves that have none of their own. */
enum { POINT_UNNAMED = 0xFFFFFE, POINT_JUMP = 1004 };

static inline const SmartRecord *action_record(const ActionCall *call)
{
    return call->row->record;
}

/* The event's invoker, or else the last one; NULL if that is a game object. */
static inline Unit *action_invoker(const ActionCall *call)
{
    Unit *invoker = call->invoker ? call->invoker : call->last_invoker;
    return invoker && !unit_is_object(invoker) ? invoker : NULL;
}

static inline float radians(uint32_t degrees)
{
    return (float)(degrees % 360) * PI / 180;
}

static inline Position position_plus(Position at, Position offset)
{
    return (Position){at.x + offset.x, at.y + offset.y, at.z + offset.z, at.facing + offset.facing};
}

static inline void look_change_bits(Unit *unit, Look look, uint32_t bits, bool on)
{
    uint32_t old = unit_look(unit, look);
    unit_set_look(unit, look, on ? old | bits : old & ~bits);
}

/* The place that a target such as `position` stands for. */
Position action_place(const ActionCall *call);
/* A random place within the radius of the row's `random_point` target. */
Position action_point_near(const ActionCall *call, Position centre);
/* Finds the units of a second target, whose type and `count` parameters start at `spec`. */
void action_find_others(const ActionCall *call, const uint32_t *spec, uint32_t count,
                        UnitList *out);
/* Tells the scripter, once, that the row could not do its work. */
void action_warn(const ActionCall *call, const char *why);

#define BASE_WALK_SPEED 2.5F
#define BASE_RUN_SPEED 7.0F

/* Arrives facing the way it went. */
void action_walk_to(Unit *unit, uint32_t point, Position to);
/* At speed 0 it does not jump. */
void action_jump_to(Unit *unit, Position to, uint32_t speed);
/* Where the mover stands `yards` clear of the target, on its own side; with 0, the target's centre.
 */
Position action_contact_point(const Unit *mover, const Unit *target, float yards);
void action_set_run(Unit *creature, bool runs);

/* For `check`: that one of the first two, the first four or the six parameters is not 0. */
bool check_either_given(Check *check);
bool check_one_of_four_given(Check *check);
bool check_one_of_six_given(Check *check);
