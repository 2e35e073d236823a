/* Actions that move and turn units. */
#include "ai/smart/actions/actions.h"
#include "ai/world/motion.h"
#include "ai/world/player.h"

void action_walk_to(Unit *unit, uint32_t point, Position to)
{
    to.facing = angle_towards(unit_position(unit), to);
    motion_point(unit, point, to);
}

Position action_contact_point(const Unit *mover, const Unit *target, float yards)
{
    Position at = unit_position(target);
    if (yards <= 0)
        return at;
    return position_step(at, angle_towards(at, unit_position(mover)),
                         yards + mover->reach + target->reach);
}

static void move_to_pos(ActionCall *call, Unit *self)
{
    enum { POINT, CONTACT = 3 };
    Position written = action_record(call)->position;
    const Unit *target = dice_pick_unit(self, call->targets);
    if (target)
        action_walk_to(
            self, call->params[POINT],
            position_plus(action_contact_point(self, target, (float)call->params[CONTACT]),
                          written));
    else if (call->row->target->is_place)
        action_walk_to(self, call->params[POINT], written);
}

static const ActionDef move_to_pos_action = {
    .entry = {"move_to_pos", TRINITY(69),
              .params = {PARAM("point", INT), PARAM("on_transport", BOOL),
                         PARAM("no_pathfinding", BOOL), PARAM("contact", YARDS)},
              .explain = "move to {contact?{contact} from }{target}{point?, as point {point}}"},
    .reads_targets = true,
    .as_creature = move_to_pos,
};

static void move_offset(ActionCall *call, Unit *target)
{
    if (unit_charmer(target) && !(call->row->flags & ROW_WHILE_CHARMED))
        return;
    Position offset = action_record(call)->position, to = unit_position(target);
    to = position_step(position_step(to, to.facing - PI / 2, offset.x), to.facing, offset.y);
    to.z += offset.z;
    action_walk_to(target, POINT_UNNAMED, to);
}

static const ActionDef move_offset_action = {
    .entry = {"move_offset", TRINITY(114),
              .explain = "move {target} right, forward and up by {position}"},
    .each_creature = move_offset,
};

void action_jump_to(Unit *unit, Position to, uint32_t speed)
{
    if (speed > 0)
        motion_jump(unit, POINT_JUMP, to, (float)speed);
}

static void jump_to_pos(ActionCall *call, Unit *target)
{
    action_jump_to(target, action_record(call)->position, call->params[0]);
}

static const ActionDef jump_to_pos_action = {
    .entry = {"jump_to_pos", TRINITY(97), .params = {PARAM("speed_xy", INT), PARAM("speed_z", INT)},
              .explain = "have {target} jump to {position}"},
    .each_creature = jump_to_pos,
};

static void teleport(ActionCall *call, Unit *target)
{
    Position to = action_record(call)->position;
    if (unit_is_player(target))
        player_teleport(target->player, call->params[0], to);
    else
        motion_teleport(target, to);
}

static const ActionDef teleport_action = {
    .entry = {"teleport", BOTH(62), .params = {PARAM("map", CLIENT_ID)},
              .explain = "teleport {target} to {position} on map {map}"},
    .each_unit = teleport,
};

static void set_orientation(ActionCall *call, Unit *self)
{
    enum { RANDOM = 1, TURN };
    const SmartRecord *record = action_record(call);
    Position at = unit_position(self);
    if (call->params[RANDOM])
        motion_turn(self, dice_real(self, 0, 2 * PI));
    else if (call->params[TURN])
        motion_turn(self, at.facing + radians(call->params[TURN]));
    else if (record->target_type == TARGET_SELF)
        motion_turn(self, unit_home(self).facing);
    else if (record->target_type == TARGET_POSITION)
        motion_turn(self, record->position.facing);
    else if (call->targets->count > 0)
        motion_turn(self, angle_towards(at, unit_position(call->targets->items[0])));
}

static const ActionDef set_orientation_action = {
    .entry = {"set_orientation", BOTH(66),
              .params = {PARAM("instant", BOOL, .unchecked = true, IN_AZEROTH),
                         PARAM("random", BOOL, .unchecked = true, IN_AZEROTH),
                         PARAM("turn", DEGREES, IN_AZEROTH)},
              .explain = "turn {random?at random|{turn?by {turn}|to face {target}}}"},
    .reads_targets = true,
    .as_creature = set_orientation,
};

static void wander(const ActionCall *call, Unit *creature)
{
    if (call->params[0])
        motion_wander(creature, (float)call->params[0]);
    else
        motion_idle(creature);
}

static void random_move(ActionCall *call)
{
    bool found = false;
    ARRAY_EACH (target, *call->targets) {
        if (unit_is_creature(*target)) {
            wander(call, *target);
            found = true;
        }
    }
    if (!found && unit_is_creature(call->self))
        wander(call, call->self);
}

static const ActionDef random_move_action = {
    .entry = {"random_move", BOTH(89), .params = {PARAM("radius", YARDS)},
              .explain = "have {target} {radius?wander within {radius}|stand idle}"},
    .reads_targets = true,
    .run = random_move,
};

static void follow(ActionCall *call, Unit *self)
{
    enum { DISTANCE, ANGLE, END_ENTRY, CREDIT, CREDIT_TYPE, END_DEAD };
    const uint32_t *params = call->params;
    Unit *leader = NULL;
    ARRAY_EACH (target, *call->targets)
        if (!leader && !unit_is_object(*target))
            leader = *target;
    bool stops = dialect_of(self) == DIALECT_AZEROTH
                     ? action_record(call)->target_type <= TARGET_SELF
                     : call->targets->count == 0;
    if (!leader && !stops)
        return;
    FollowOrder order = {
        .leader = stops ? NULL : leader,
        .distance = (float)params[DISTANCE] + 0.1F,
        .angle = params[ANGLE] > 6 ? radians(params[ANGLE]) : (float)params[ANGLE],
        .end_entry = params[END_ENTRY],
        .credit = params[CREDIT],
        .credit_is_quest = params[CREDIT_TYPE],
        .end_is_dead = params[END_DEAD],
    };
    if (call->mind)
        follow_start(call->mind, &order);
    else if (order.leader)
        motion_follow(self, order.leader, order.distance, order.angle);
    else
        motion_cancel(self, MOTION_FOLLOW);
}

static const ActionDef follow_action = {
    .entry = {"follow", BOTH(29),
              .params = {PARAM("distance", YARDS), PARAM("angle", INT),
                         PARAM("end_entry", ENTRY, .zero_means = "none", .unchecked = true),
                         PARAM("credit", INT),
                         PARAM("credit_type", ENUM, .values = "kill|quest event"),
                         PARAM("end_dead", BOOL, .unchecked = true, IN_AZEROTH)},
              .explain = "follow {target} at {distance}{end_entry? until near {end_entry}}"},
    .reads_targets = true,
    .as_creature = follow,
};

void action_set_run(Unit *creature, bool runs)
{
    Mind *mind = smart_mind(creature);
    if (mind)
        mind_set_run(mind, runs);
    else
        motion_set_walk(creature, !runs);
}

static void set_run(ActionCall *call, Unit *creature)
{
    action_set_run(creature, call->params[0]);
}

static const ActionDef set_run_action = {
    .entry = {"set_run", TRINITY(59), .params = {PARAM("run", BOOL)},
              .explain = "{run?run|walk} from now on"},
    .as_creature = set_run,
};

static const ActionDef azeroth_set_run_action = {
    .entry = {"set_run", AZEROTH(59), .params = {PARAM("run", BOOL)},
              .explain = "have {target} {run?run|walk} from now on"},
    .each_creature = set_run,
};

static void set_movement_speed(ActionCall *call, Unit *target)
{
    enum { TYPE, WHOLE, FRACTION };
    enum { WALK, RUN };
    double fraction = call->params[FRACTION];
    while (fraction >= 1)
        fraction /= 10;
    float speed = (float)(call->params[WHOLE] + fraction);
    bool runs = call->params[TYPE] == RUN;
    if (dialect_of(target) == DIALECT_AZEROTH)
        speed *= runs ? BASE_RUN_SPEED : BASE_WALK_SPEED;
    if (call->params[TYPE] <= RUN)
        motion_set_speed(target, runs, speed);
    else
        trace_effect(target, "other_speed", call->params[WHOLE]);
}

static bool check_speed(Check *check)
{
    return check->params[1] || check->params[2] ||
           check_refuse(check, "bad-value",
                        "action_param2 and action_param3 are both 0, but a speed is needed");
}

static const ActionDef set_movement_speed_action = {
    .entry =
        {"set_movement_speed", BOTH(136),
         .params =
             {PARAM(
                  "move_type", ENUM,
                  .values =
                      "walk|run|backward run|swim|backward swim|turn|flight|backward flight|pitch",
                  .most = 8),
              PARAM("whole", INT), PARAM("fraction", INT)},
         .explain = "set the {move_type} speed of {target} to {whole}.{fraction}",
         .check = check_speed},
    .each_creature = set_movement_speed,
};

static void set_root(ActionCall *call, Unit *target)
{
    motion_set_rooted(target, call->params[0]);
}

static const ActionDef set_root_action = {
    .entry = {"set_root", BOTH(103), .params = {PARAM("on", BOOL)},
              .explain = "{on?root|unroot} {target}"},
    .each_creature = set_root,
};

static void set_home_pos(ActionCall *call, Unit *target)
{
    static const uint32_t obeyed =
        1 << 1 | 1 << 7 | 1 << 9 | 1 << 10 | 1 << 11 | 1 << 19 | 1 << 23 | 1 << 25 | 1 << 26;
    uint32_t type = action_record(call)->target_type;
    if (type < 32 && (obeyed >> type & 1))
        unit_set_home(target, unit_position(target));
    else
        action_warn(call, "does not take this target type");
}

static const ActionDef set_home_pos_action = {
    .entry = {"set_home_pos", TRINITY(101), .explain = "make the home of {target} where it stands"},
    .each_creature = set_home_pos,
};

#define SLOT PARAM("slot", ENUM, .values = "default|active")

static void pause_movement(ActionCall *call, Unit *target)
{
    if (call->params[0] <= MOTION_ACTIVE)
        motion_pause(target, (MotionSlot)call->params[0], call->params[1], call->params[2]);
}

static const ActionDef pause_movement_action = {
    .entry = {"pause_movement", TRINITY(127),
              .params = {SLOT, PARAM("duration", MS), PARAM("force", BOOL)},
              .explain = "pause the {slot} movement of {target}{duration? for {duration}}"},
    .each_unit = pause_movement,
};

static void resume_movement(ActionCall *call, Unit *target)
{
    if (call->params[0] <= MOTION_ACTIVE)
        motion_resume(target, (MotionSlot)call->params[0], call->params[1]);
}

static const ActionDef resume_movement_action = {
    .entry = {"resume_movement", TRINITY(158), .params = {SLOT, PARAM("delay", MS)},
              .explain = "resume the {slot} movement of {target}{delay? after {delay}}"},
    .each_unit = resume_movement,
};

Family movement_actions = {&move_to_pos_action.entry,
                           &move_offset_action.entry,
                           &jump_to_pos_action.entry,
                           &teleport_action.entry,
                           &set_orientation_action.entry,
                           &random_move_action.entry,
                           &follow_action.entry,
                           &set_run_action.entry,
                           &azeroth_set_run_action.entry,
                           &set_movement_speed_action.entry,
                           &set_root_action.entry,
                           &set_home_pos_action.entry,
                           &pause_movement_action.entry,
                           &resume_movement_action.entry,
                           NULL};
