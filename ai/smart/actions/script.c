/* Actions on scripts: phases, counters, timers, lists and messages. */
#include "ai/smart/actions/actions.h"

static void set_event_phase(ActionCall *call)
{
    mind_set_phase(call->mind, call->params[0]);
}

static const ActionDef set_event_phase_action = {
    .entry = {"set_event_phase", BOTH(22), .params = {PARAM("phase", PHASE)},
              .explain = "enter phase {phase}"},
    .needs_mind = true,
    .run = set_event_phase,
};

static void inc_event_phase(ActionCall *call)
{
    uint32_t up = call->params[0], down = call->params[1];
    if (up)
        mind_set_phase(call->mind, mind_phase(call->mind) + up);
    uint32_t phase = mind_phase(call->mind);
    if (down)
        mind_set_phase(call->mind, phase > down ? phase - down : 0);
}

static const ActionDef inc_event_phase_action = {
    .entry = {"inc_event_phase", BOTH(23),
              .params = {PARAM("increase", INT, .most = LAST_PHASE + 1),
                         PARAM("decrease", INT, .most = LAST_PHASE + 1)},
              .explain = "move its phase{increase? up by {increase}}{decrease? down by {decrease}}",
              .check = check_either_given},
    .needs_mind = true,
    .run = inc_event_phase,
};

static void random_phase(ActionCall *call)
{
    mind_set_phase(call->mind, dice_pick_nonzero(call->self, call->params, SMART_PARAMS));
}

static const ActionDef random_phase_action = {
    .entry = {"random_phase", BOTH(30), .params = {CHOICES_OF_SIX("phase", PHASE)},
              .explain = "enter phase {*}, at random", .check = check_one_of_six_given},
    .needs_mind = true,
    .run = random_phase,
};

static uint32_t roll_between_params(const ActionCall *call)
{
    return dice_range(call->self, call->params[0], call->params[1]);
}

static void random_phase_range(ActionCall *call)
{
    mind_set_phase(call->mind, roll_between_params(call));
}

static const ActionDef random_phase_range_action = {
    .entry = {"random_phase_range", BOTH(31),
              .params = {PARAM("min", PHASE), PARAM("max", PHASE, .ends_range = true)},
              .explain = "enter a random phase from {min..}"},
    .needs_mind = true,
    .run = random_phase_range,
};

static void call_script_reset(ActionCall *call)
{
    if (!content_rules(unit_content(call->self))->reset_forgets)
        mind_set_phase(call->mind, 0);
    mind_reset(call->mind);
}

static const ActionDef call_script_reset_action = {
    .entry = {"call_script_reset", BOTH(78), .explain = "reset its script"},
    .needs_mind = true,
    .run = call_script_reset,
};

static void set_data(ActionCall *call, Unit *target)
{
    Unit *sender = unit_is_creature(call->self) ? call->self : NULL;
    if (!unit_is_player(target))
        brain_notify(target, (Notice){NOTICE_DATA, sender, call->params[0], call->params[1]});
}

static const ActionDef set_data_action = {
    .entry = {"set_data", BOTH(45), .params = {PARAM("field", INT), PARAM("value", INT)},
              .explain = "send data {field} = {value} to {target}"},
    .each_target = set_data,
};

/* NULL, with a warning, for a creature or game object that runs no SmartScript. */
static Mind *mind_of_target(const ActionCall *call, const Unit *target)
{
    Mind *mind = smart_mind(target);
    if (!mind && !unit_is_player(target))
        action_warn(call, "has a target that does not run SmartAI");
    return mind;
}

static void count(const ActionCall *call, Mind *mind)
{
    enum { COUNTER, VALUE, SET, SUBTRACT };
    if (!mind)
        return;
    uint32_t value = call->params[VALUE], old = mind_counter(mind, call->params[COUNTER]);
    if (!call->params[SET] && call->params[SUBTRACT])
        value = old > value ? old - value : 0;
    else if (!call->params[SET])
        value += old;
    mind_set_counter(mind, call->params[COUNTER], value);
}

static void set_counter(ActionCall *call)
{
    if (call->targets->count == 0)
        count(call, call->mind);
    ARRAY_EACH (target, *call->targets)
        count(call, mind_of_target(call, *target));
}

static const ActionDef set_counter_action = {
    .entry = {"set_counter", BOTH(63),
              .params = {PARAM("counter", COUNTER), PARAM("value", INT), PARAM("set", BOOL),
                         PARAM("subtract", BOOL, IN_AZEROTH)},
              .explain = "{set?set {counter} of {target} to {value}|{subtract?take {value} "
                         "from|add {value} to} {counter} of {target}}"},
    .reads_targets = true,
    .run = set_counter,
};

static void store_target_list(ActionCall *call)
{
    mind_store_targets(call->mind, call->params[0], call->targets, false);
}

static const ActionDef store_target_list_action = {
    .entry = {"store_target_list", BOTH(64), .params = {PARAM("list", STORED_LIST)},
              .explain = "remember {target} as {list}"},
    .needs_mind = true,
    .reads_targets = true,
    .run = store_target_list,
};

static void add_to_stored_target_list(ActionCall *call)
{
    if (call->targets->count > 0)
        mind_store_targets(call->mind, call->params[0], call->targets, true);
}

static const ActionDef add_to_stored_target_list_action = {
    .entry = {"add_to_stored_target_list", TRINITY(148), .params = {PARAM("list", STORED_LIST)},
              .explain = "add {target} to {list}"},
    .needs_mind = true,
    .reads_targets = true,
    .run = add_to_stored_target_list,
};

static void send_target_to_target(ActionCall *call, Unit *target)
{
    UnitList stored = {0};
    Mind *mind = mind_stored_targets(call->mind, call->params[0], &stored)
                     ? mind_of_target(call, target)
                     : NULL;
    if (mind)
        mind_store_targets(mind, call->params[0], &stored, false);
    unit_list_free(&stored);
}

static const ActionDef send_target_to_target_action = {
    .entry = {"send_target_to_target", BOTH(100), .params = {PARAM("list", STORED_LIST)},
              .explain = "copy {list} to {target}"},
    .needs_mind = true,
    .each_target = send_target_to_target,
};

static void create_timed_event(ActionCall *call)
{
    const uint32_t *p = call->params;
    mind_add_timed_event(call->mind,
                         (TimedEvent){.id = p[0],
                                      .first_least = p[1],
                                      .first_most = p[2],
                                      .repeat_least = p[3],
                                      .repeat_most = p[4],
                                      .chance = p[5],
                                      .while_charmed = call->row->flags & ROW_WHILE_CHARMED});
}

static const ActionDef create_timed_event_action = {
    .entry = {"create_timed_event", BOTH(67),
              .params = {PARAM("id", TIMED_EVENT), RANGE("first", MS), RANGE("repeat", MS),
                         PARAM("chance", PERCENT)},
              .explain = "raise {id} after {first_min..}{repeat_max?, then every "
                         "{repeat_min..}}{chance?, with a chance of {chance}}"},
    .needs_mind = true,
    .run = create_timed_event,
};

static void trigger_timed_event(ActionCall *call)
{
    mind_raise(call->mind, SIGNAL_TIMED_EVENT, NULL, call->params[0], 0);
    if (call->row->flags & ROW_ONCE)
        mind_remove_timed_event(call->mind, call->params[0]);
}

static const ActionDef trigger_timed_event_action = {
    .entry = {"trigger_timed_event", BOTH(73), .params = {PARAM("id", TIMED_EVENT)},
              .explain = "raise {id} now"},
    .needs_mind = true,
    .run = trigger_timed_event,
};

static void trigger_random_timed_event(ActionCall *call)
{
    mind_raise(call->mind, SIGNAL_TIMED_EVENT, NULL, roll_between_params(call), 0);
}

static const ActionDef trigger_random_timed_event_action = {
    .entry = {"trigger_random_timed_event", BOTH(125),
              .params = {PARAM("min", TIMED_EVENT), PARAM("max", TIMED_EVENT)},
              .explain = "raise one of {min..} at random"},
    .needs_mind = true,
    .run = trigger_random_timed_event,
};

static void remove_timed_event(ActionCall *call)
{
    mind_remove_timed_event(call->mind, call->params[0]);
}

static const ActionDef remove_timed_event_action = {
    .entry = {"remove_timed_event", BOTH(74), .params = {PARAM("id", TIMED_EVENT)},
              .explain = "cancel {id}"},
    .needs_mind = true,
    .run = remove_timed_event,
};

/* All three callers read the timer type and the override from the same columns, whatever else
   those hold. */
static void start_list(ActionCall *call, uint32_t list)
{
    enum { TIMER_TYPE = 1, OVERRIDE };
    const uint32_t *written = action_record(call)->action_params;
    if (action_record(call)->target_type == TARGET_NONE)
        action_warn(call, "has target 0, so nobody runs the list");
    ARRAY_EACH (target, *call->targets) {
        Mind *mind = mind_of_target(call, *target);
        if (mind)
            mind_start_list(mind, list, written[TIMER_TYPE], written[OVERRIDE],
                            action_invoker(call));
    }
}

static void call_list(ActionCall *call)
{
    start_list(call, call->params[0]);
}

static const ActionDef call_list_action = {
    .entry = {"call_timed_actionlist", BOTH(80),
              .params = {PARAM("list", LIST),
                         PARAM("timer", ENUM,
                               .values = "out of combat|in combat|in and out of combat"),
                         PARAM("override", BOOL)},
              .explain = "have {target} run {list} {timer}{override?, in place of any other}"},
    .reads_targets = true,
    .run = call_list,
};

static void call_random_list(ActionCall *call)
{
    start_list(call, dice_pick_nonzero(call->self, call->params, SMART_PARAMS));
}

static const ActionDef call_random_list_action = {
    .entry = {"call_random_timed_actionlist", BOTH(87), .params = {CHOICES_OF_SIX("list", LIST)},
              .explain = "have {target} run {*}, at random", .check = check_one_of_six_given},
    .reads_targets = true,
    .run = call_random_list,
};

static void call_list_in_range(ActionCall *call)
{
    start_list(call, roll_between_params(call));
}

static const ActionDef call_list_in_range_action = {
    .entry = {"call_random_range_timed_actionlist", BOTH(88),
              .params = {PARAM("min", LIST), PARAM("max", LIST, .ends_range = true)},
              .explain = "have {target} run one of {min..} at random"},
    .reads_targets = true,
    .run = call_list_in_range,
};

static void override_base_object(ActionCall *call)
{
    ARRAY_EACH (target, *call->targets) {
        if (!unit_is_player(*target)) {
            mind_set_stand_in(call->mind, *target);
            return;
        }
    }
}

static const ActionDef override_base_object_action = {
    .entry = {"override_script_base_object", RETIRED(76),
              .explain = "let {target} stand in as the owner of its rows"},
    .needs_mind = true,
    .reads_targets = true,
    .run = override_base_object,
};

static void reset_base_object(ActionCall *call)
{
    mind_set_stand_in(call->mind, NULL);
}

static const ActionDef reset_base_object_action = {
    .entry = {"reset_script_base_object", RETIRED(77), .explain = "own its rows again"},
    .needs_mind = true,
    .run = reset_base_object,
};

static void do_action(ActionCall *call)
{
    enum { ACTION, NEGATIVE, TO_INSTANCE };
    uint32_t action = call->params[NEGATIVE] ? 0U - call->params[ACTION] : call->params[ACTION];
    if (call->params[TO_INSTANCE]) {
        action_warn(call, "is sent to an instance script, and there is none here");
        return;
    }
    ARRAY_EACH (target, *call->targets)
        if (!unit_is_player(*target))
            brain_notify(*target, (Notice){.kind = NOTICE_ACTION, .a = action});
}

static const ActionDef do_action_action = {
    .entry = {"do_action", AZEROTH(223),
              .params = {PARAM("action", INT), PARAM("negative", BOOL, .unchecked = true),
                         PARAM("to_instance", BOOL, .unchecked = true)},
              .explain =
                  "send action {negative?-}{action} to {to_instance?the instance script|{target}}"},
    .reads_targets = true,
    .run = do_action,
};

static void set_event_flag_reset(ActionCall *call)
{
    mind_keep_phase(call->mind, !call->params[0]);
}

static const ActionDef set_event_flag_reset_action = {
    .entry = {"set_event_flag_reset", AZEROTH(211),
              .params = {PARAM("reset_phase", BOOL, .unchecked = true)},
              .explain = "have its resets {reset_phase?clear|keep} its phase"},
    .needs_mind = true,
    .run = set_event_flag_reset,
};

Family script_actions = {&set_event_phase_action.entry,
                         &inc_event_phase_action.entry,
                         &random_phase_action.entry,
                         &random_phase_range_action.entry,
                         &call_script_reset_action.entry,
                         &set_data_action.entry,
                         &set_counter_action.entry,
                         &store_target_list_action.entry,
                         &add_to_stored_target_list_action.entry,
                         &send_target_to_target_action.entry,
                         &create_timed_event_action.entry,
                         &trigger_timed_event_action.entry,
                         &trigger_random_timed_event_action.entry,
                         &remove_timed_event_action.entry,
                         &call_list_action.entry,
                         &call_random_list_action.entry,
                         &call_list_in_range_action.entry,
                         &override_base_object_action.entry,
                         &reset_base_object_action.entry,
                         &do_action_action.entry,
                         &set_event_flag_reset_action.entry,
                         NULL};
