/* AzerothCore's own actions that move and turn units. */
#include "ai/smart/actions/actions.h"
#include "ai/world/motion.h"

#define ANY_BOOL(label) PARAM(label, BOOL, .unchecked = true)

static void move_forward(ActionCall *call, Unit *self)
{
    Position at = unit_position(self);
    action_walk_to(self, POINT_UNNAMED, position_step(at, at.facing, (float)call->params[0]));
}

static const ActionDef move_forward_action = {
    .entry = {"move_forward", AZEROTH(46), .params = {PARAM("distance", YARDS)},
              .explain = "move {distance} straight ahead"},
    .as_creature = move_forward,
};

static void rise_up(ActionCall *call, Unit *self)
{
    motion_point(self, POINT_UNNAMED,
                 position_plus(unit_position(self), (Position){.z = (float)call->params[0]}));
}

static const ActionDef rise_up_action = {
    .entry = {"rise_up", AZEROTH(114), .params = {PARAM("height", YARDS)},
              .explain = "rise {height}"},
    .as_creature = rise_up,
};

static void set_fly(ActionCall *call, Unit *self)
{
    enum { FLY, SPEED, NO_GRAVITY };
    unit_set_look(self, LOOK_FLYING, call->params[FLY] != 0);
    unit_set_look(self, LOOK_NO_GRAVITY, call->params[NO_GRAVITY] != 0);
    if (call->params[SPEED])
        motion_set_speed(self, true, BASE_RUN_SPEED * (float)call->params[SPEED] / 100);
}

static const ActionDef set_fly_action = {
    .entry = {"set_fly", AZEROTH(60),
              .params = {ANY_BOOL("fly"), PARAM("speed", PERCENT), ANY_BOOL("no_gravity")},
              .explain = "{fly?start|stop} flying{speed?, at {speed} of the base speed}"},
    .as_creature = set_fly,
};

static void move_to_pos(ActionCall *call, Unit *self)
{
    enum { POINT, CONTACT = 3, ADD_REACH };
    uint32_t point = call->params[POINT];
    if (call->row->target->is_place) {
        Position to = action_place(call);
        if (to.facing > 0)
            motion_point(self, point, to);
        else
            action_walk_to(self, point, to);
        return;
    }
    const Unit *target = dice_pick_unit(self, call->targets);
    if (!target) {
        call->outcome = ACTION_ENDS_CHAIN;
        return;
    }
    float gap = (float)call->params[CONTACT] + (call->params[ADD_REACH] ? target->reach : 0);
    action_walk_to(
        self, point,
        position_plus(action_contact_point(self, target, gap), action_record(call)->position));
}

/* The loader takes a large offset from oneself for a place in the world. */
static void mend_far_offset(Content *content, Row *row)
{
    Position offset = row->record->position;
    if (row->record->target_type == TARGET_SELF &&
        fmaxf(fabsf(offset.x), fmaxf(fabsf(offset.y), fabsf(offset.z))) > 200)
        row->target = (const TargetDef *)catalogue_by_id(ENTRY_TARGET, content->settings.dialect,
                                                         TARGET_POSITION);
}

static const ActionDef move_to_pos_action = {
    .entry = {"move_to_pos", AZEROTH(69),
              .params = {PARAM("point", INT), ANY_BOOL("on_transport"), ANY_BOOL("controlled"),
                         PARAM("contact", YARDS), ANY_BOOL("add_reach"), ANY_BOOL("no_forced_end")},
              .explain = "move to {contact?{contact} from }{target}{point?, as point {point}}"},
    .reads_targets = true,
    .as_creature = move_to_pos,
    .prepare = mend_far_offset,
};

static void send_to_pos(ActionCall *call, Unit *target)
{
    action_walk_to(target, call->params[0], action_record(call)->position);
}

static const ActionDef move_to_pos_target_action = {
    .entry = {"move_to_pos_target", AZEROTH(201),
              .params = {PARAM("point", INT), ANY_BOOL("no_forced_end")},
              .explain = "move {target} to {position}{point?, as point {point}}"},
    .each_creature = send_to_pos,
};

static void jump_to_pos(ActionCall *call)
{
    enum { SPEED, SELF_JUMP = 2 };
    Position written = action_record(call)->position;
    uint32_t speed = call->params[SPEED];
    bool can_jump = unit_is_creature(call->self);
    if (can_jump && action_record(call)->target_type == TARGET_RANDOM_POINT) {
        action_jump_to(call->self, action_place(call), speed);
    } else if (!call->params[SELF_JUMP]) {
        ARRAY_EACH (target, *call->targets)
            if (unit_is_creature(*target))
                action_jump_to(*target, written, speed);
    } else if (can_jump && call->targets->count > 0) {
        action_jump_to(
            call->self,
            position_plus(unit_position(dice_pick_unit(call->self, call->targets)), written),
            speed);
    }
}

static const ActionDef jump_to_pos_action = {
    .entry = {"jump_to_pos", AZEROTH(97),
              .params = {PARAM("speed_xy", INT), PARAM("speed_z", INT), ANY_BOOL("self_jump")},
              .explain = "{self_jump?jump to {target}|have {target} jump to {position}}"},
    .reads_targets = true,
    .run = jump_to_pos,
};

/* The ground is flat, at the height at which the unit came into the world. */
static void fall(ActionCall *call, Unit *target)
{
    (void)call;
    enum { FALLING_SPEED = 20 };
    Position to = unit_position(target);
    float ground = unit_origin(target).z;
    if (to.z <= ground)
        return;
    to.z = ground;
    motion_jump(target, 0, to, FALLING_SPEED);
}

static const ActionDef fall_action = {
    .entry = {"fall", AZEROTH(210), .explain = "have {target} fall to the ground"},
    .each_creature = fall,
};

static void set_home_here(ActionCall *call, Unit *target)
{
    unit_set_home(target, call->params[0] ? unit_origin(target) : unit_position(target));
}

static void set_own_home(ActionCall *call, Unit *self)
{
    if (action_record(call)->target_type == TARGET_POSITION &&
        position_is_valid(action_place(call)))
        unit_set_home(self, call->params[0] ? unit_origin(self) : action_place(call));
}

static const ActionDef set_home_pos_action = {
    .entry = {"set_home_pos", AZEROTH(101), .params = {ANY_BOOL("to_spawn")},
              .explain = "set the home of {target} to {to_spawn?its spawn point|where it stands}"},
    .as_creature = set_own_home,
    .each_creature = set_home_here,
};

static void turn_towards(Unit *unit, const Unit *other)
{
    motion_face(unit, angle_towards(unit_position(unit), unit_position(other)));
}

static void turn_target(ActionCall *call, Unit *target)
{
    enum { TO_HOME, TO_ANGLE, TO_OWNER, TO_OTHERS };
    uint32_t mode = call->params[0];
    if (mode == TO_HOME || mode == TO_ANGLE) {
        motion_face(target, mode == TO_HOME ? unit_home(target).facing
                                            : action_record(call)->position.facing);
    } else if (mode == TO_OWNER) {
        turn_towards(target, call->self);
    } else if (mode == TO_OTHERS) {
        UnitList others = {0};
        action_find_others(call, call->params + 1, TARGET_PARAMS, &others);
        if (others.count > 0)
            turn_towards(target, others.items[others.count - 1]);
        unit_list_free(&others);
    }
}

static const ActionDef set_orientation_target_action = {
    .entry =
        {"set_orientation_target", AZEROTH(231),
         .params =
             {PARAM("mode", ENUM,
                    .values =
                        "its home facing|the angle in target_o|the script's owner|a second target"),
              PARAM("target_type", TARGET_TYPE), PARAM("p1", INT), PARAM("p2", INT),
              PARAM("p3", INT), PARAM("p4", INT)},
         .explain = "turn {target} to {mode}{target_type? ({target_type})}"},
    .each_creature = turn_target,
};

static void stop_motion(ActionCall *call, Unit *target)
{
    if (call->params[0])
        motion_halt(target);
    if (call->params[1])
        motion_clear(target);
}

static const ActionDef stop_motion_action = {
    .entry = {"stop_motion", AZEROTH(212), .params = {ANY_BOOL("stop"), ANY_BOOL("end_movement")},
              .explain =
                  "have {target} {stop?halt|go on}{end_movement?, and drop its present movement}"},
    .each_unit = stop_motion,
};

static void halt(ActionCall *call, Unit *target)
{
    (void)call;
    motion_halt(target);
}

static const ActionDef movement_stop_action = {
    .entry = {"movement_stop", AZEROTH(234), .explain = "halt {target}"},
    .each_unit = halt,
};

static void pause_movement(ActionCall *call, Unit *target)
{
    motion_pause(target, MOTION_DEFAULT, call->params[0], true);
}

static const ActionDef pause_movement_action = {
    .entry = {"pause_movement", AZEROTH(235), .params = {PARAM("duration", MS)},
              .explain = "pause the movement of {target}{duration? for {duration}}"},
    .each_unit = pause_movement,
};

static void resume_movement(ActionCall *call, Unit *target)
{
    motion_resume(target, MOTION_DEFAULT, call->params[0]);
}

static const ActionDef resume_movement_action = {
    .entry = {"resume_movement", AZEROTH(236), .params = {PARAM("delay", MS)},
              .explain = "resume the movement of {target}{delay? after {delay}}"},
    .each_unit = resume_movement,
};

Family azeroth_movement_actions = {&move_forward_action.entry,
                                   &rise_up_action.entry,
                                   &set_fly_action.entry,
                                   &move_to_pos_action.entry,
                                   &move_to_pos_target_action.entry,
                                   &jump_to_pos_action.entry,
                                   &fall_action.entry,
                                   &set_home_pos_action.entry,
                                   &set_orientation_target_action.entry,
                                   &stop_motion_action.entry,
                                   &movement_stop_action.entry,
                                   &pause_movement_action.entry,
                                   &resume_movement_action.entry,
                                   NULL};
