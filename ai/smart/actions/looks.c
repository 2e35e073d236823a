/* Actions on state that only a client would show. */
#include "ai/smart/actions/actions.h"
#include "ai/smart/check.h"

#define MODEL_PARAMS                                                                    \
    .params = {PARAM("entry", ENTRY, .zero_means = "none"), PARAM("model", CLIENT_ID)}, \
    .check = check_entry_or_model

static bool check_entry_or_model(Check *check)
{
    return !check->params[0] || !check->params[1] ||
           check_refuse_param(check, 1, "bad-value",
                              "but an entry is given too; give one or the other");
}

static uint32_t chosen_model(const ActionCall *call)
{
    const CreatureTemplate *proto = content_template(unit_content(call->self), call->params[0]);
    return proto ? dice_pick_nonzero(call->self, proto->models, TEMPLATE_MODELS) : call->params[1];
}

static void morph(ActionCall *call, Unit *target)
{
    unit_set_look(target, LOOK_MODEL, chosen_model(call));
}

static const ActionDef morph_action = {
    .entry = {"morph_to_entry_or_model", BOTH(3), MODEL_PARAMS,
              .explain =
                  "give {target} {entry?the model of {entry}|{model?model {model}|its own model}}"},
    .each_creature = morph,
};

static void mount(ActionCall *call, Unit *target)
{
    unit_set_look(target, LOOK_MOUNT, chosen_model(call));
}

static const ActionDef mount_action = {
    .entry = {"mount_to_entry_or_model", BOTH(43), MODEL_PARAMS,
              .explain =
                  "have {target} {entry?mount {entry}|{model?mount model {model}|dismount}}"},
    .each_unit = mount,
};

static void dismount(ActionCall *call, Unit *target)
{
    (void)call;
    unit_set_look(target, LOOK_MOUNT, 0);
}

static const ActionDef dismount_action = {
    .entry = {"dismount", AZEROTH(206), .explain = "have {target} dismount"},
    .each_unit = dismount,
};

/* The handler of every action that only copies its first parameter to one look. */
static void set_look(ActionCall *call, Unit *target)
{
    unit_set_look(target, call->row->action->look, call->params[0]);
}

static void add_look_bits(ActionCall *call, Unit *target)
{
    look_change_bits(target, call->row->action->look, call->params[0], true);
}

static void remove_look_bits(ActionCall *call, Unit *target)
{
    look_change_bits(target, call->row->action->look, call->params[0], false);
}

static const ActionDef set_emote_state = {
    .entry = {"set_emote_state", BOTH(17), .params = {PARAM("emote", CLIENT_ID)},
              .explain = "have {target} {emote?keep up emote {emote}|end its lasting emote}"},
    .look = LOOK_EMOTE_STATE,
    .each_unit = set_look,
};

static const ActionDef set_sheath = {
    .entry = {"set_sheath", BOTH(40),
              .params = {PARAM("state", ENUM,
                               .values = "no weapon|its melee weapon|its ranged weapon",
                               .most = 2)},
              .explain = "hold {state}"},
    .look = LOOK_SHEATH,
    .as_creature = set_look,
};

static const ActionDef set_active = {
    .entry = {"set_active", BOTH(48), .params = {PARAM("active", BOOL, LAX_IN_AZEROTH)},
              .explain = "{active?keep|no longer keep} {target} active with no player near"},
    .look = LOOK_ACTIVE,
    .each_target = set_look,
};

static const ActionDef set_disable_gravity = {
    .entry = {"set_disable_gravity", TRINITY(60), .params = {PARAM("no_gravity", BOOL)},
              .explain = "turn its gravity {no_gravity?off|on}"},
    .look = LOOK_NO_GRAVITY,
    .as_creature = set_look,
};

static const ActionDef set_swim = {
    .entry = {"set_swim", RETIRED(61), .params = {PARAM("swim", BOOL)},
              .explain = "{swim?start|stop} swimming", .replacement = "creature_template_movement"},
    .look = LOOK_SWIMMING,
    .as_creature = set_look,
};

static const ActionDef set_can_fly = {
    .entry = {"set_can_fly", GONE(119), .params = {PARAM("fly", BOOL)},
              .explain = "{fly?start|stop} flying", .replacement = "creature_template_movement"},
    .look = LOOK_FLYING,
    .as_creature = set_look,
};

static const ActionDef set_hover = {
    .entry = {"set_hover", IDS(141, 207), .params = {PARAM("on", BOOL, LAX_IN_AZEROTH)},
              .explain = "have {target} {on?start|stop} hovering"},
    .look = LOOK_HOVERING,
    .each_unit = set_look,
};

static const ActionDef set_scale = {
    .entry = {"set_scale", AZEROTH(227), .params = {PARAM("scale", PERCENT)},
              .explain = "set the size of {target} to {scale}"},
    .look = LOOK_SCALE,
    .each_unit = set_look,
};

static const ActionDef set_unit_movement_flags = {
    .entry = {"set_unit_movement_flags", AZEROTH(204), .params = {PARAM("flags", MASK)},
              .explain = "set the movement flags of {target} to {flags}"},
    .look = LOOK_MOVEMENT_FLAGS,
    .each_unit = set_look,
};

static const ActionDef load_equipment = {
    .entry = {"load_equipment", BOTH(124),
              .params = {PARAM("equipment", INT), PARAM("force", BOOL)},
              .explain = "give {target} equipment set {equipment}"},
    .look = LOOK_EQUIPMENT,
    .each_creature = set_look,
};

static const ActionDef set_dynamic_flag = {
    .entry = {"set_dynamic_flag", RETIRED(94), .params = {PARAM("flags", MASK)},
              .explain = "set the dynamic flags of {target} to {flags}"},
    .look = LOOK_DYNAMIC_FLAGS,
    .each_unit = set_look,
};

static const ActionDef add_dynamic_flag = {
    .entry = {"add_dynamic_flag", RETIRED(95), .params = {PARAM("flags", MASK)},
              .explain = "add dynamic flags {flags} to {target}"},
    .look = LOOK_DYNAMIC_FLAGS,
    .each_unit = add_look_bits,
};

static const ActionDef remove_dynamic_flag = {
    .entry = {"remove_dynamic_flag", RETIRED(96), .params = {PARAM("flags", MASK)},
              .explain = "remove dynamic flags {flags} from {target}"},
    .look = LOOK_DYNAMIC_FLAGS,
    .each_unit = remove_look_bits,
};

static const ActionDef set_go_flag = {
    .entry = {"set_go_flag", RETIRED(104), .params = {PARAM("flags", MASK)},
              .explain = "set the flags of {target} to {flags}", .replacement = "action 147"},
    .look = LOOK_OBJECT_FLAGS,
    .each_object = set_look,
};

static const ActionDef add_go_flag = {
    .entry = {"add_go_flag", RETIRED(105), .params = {PARAM("flags", MASK)},
              .explain = "add flags {flags} to {target}", .replacement = "action 147"},
    .look = LOOK_OBJECT_FLAGS,
    .each_object = add_look_bits,
};

static const ActionDef remove_go_flag = {
    .entry = {"remove_go_flag", RETIRED(106), .params = {PARAM("flags", MASK)},
              .explain = "remove flags {flags} from {target}", .replacement = "action 147"},
    .look = LOOK_OBJECT_FLAGS,
    .each_object = remove_look_bits,
};

static void equip(ActionCall *call, Unit *target)
{
    enum { EQUIPMENT, SLOTS, FIRST_ITEM };
    static const Look hands[] = {LOOK_MAIN_HAND, LOOK_OFF_HAND, LOOK_RANGED};
    if (call->params[EQUIPMENT]) {
        unit_set_look(target, LOOK_EQUIPMENT, call->params[EQUIPMENT]);
        return;
    }
    for (uint32_t slot = 0; slot < 3; slot++)
        if (call->params[SLOTS] == 0 || (call->params[SLOTS] >> slot & 1))
            unit_set_look(target, hands[slot], call->params[FIRST_ITEM + slot]);
}

/* Upstream looks the set up under the row's entryorguid, so a guid script can name none. */
static bool check_equipment(Check *check)
{
    enum { ANY_SET = UINT8_MAX };
    const SmartRecord *record = check->record;
    uint32_t set = check->params[0] & UINT8_MAX;
    if (set == 0 || record->source_type != SOURCE_CREATURE)
        return true;
    const CreatureTemplate *proto = content_template(check->content, (uint32_t)record->entryorguid);
    if (proto && proto->equipment_sets & (set == ANY_SET ? UINT32_MAX : equipment_bit(set)))
        return true;
    return check_refuse_param(check, 0, "bad-value",
                              "but creature_equip_template has no such ID for CreatureID %d",
                              record->entryorguid);
}

static const ActionDef equip_action = {
    .entry = {"equip", BOTH(71),
              .params = {PARAM("equipment", INT), PARAM("slots", MASK),
                         CHOICE("item1", ITEM, .unchecked = true),
                         CHOICE("item2", ITEM, .unchecked = true),
                         CHOICE("item3", ITEM, .unchecked = true)},
              .explain = "give {target} {equipment?equipment set {equipment}|the weapons {item1}, "
                         "{item2} and {item3}}",
              .check = check_equipment},
    .each_creature = equip,
};

#define DISPLAY_PARAMS              \
    .params = {PARAM("value", INT), \
               PARAM("field", ENUM, \
                     .values = "stand state|talent points|visibility flags|animation tier")}

static void change_display(const ActionCall *call, Unit *target, bool on)
{
    enum { STAND_STATE, VISIBILITY = 2, ANIMATION_TIER };
    uint32_t value = (uint8_t)call->params[0], field = call->params[1];
    if (field != STAND_STATE && field != VISIBILITY && field != ANIMATION_TIER)
        return;
    Look look = field == STAND_STATE  ? LOOK_STAND_STATE
                : field == VISIBILITY ? LOOK_VISIBILITY_FLAGS
                                      : LOOK_ANIMATION_TIER;
    if (field == VISIBILITY || dialect_of(target) == DIALECT_AZEROTH)
        look_change_bits(target, look, value, on);
    else
        unit_set_look(target, look, on ? value : 0);
}

static void set_display(ActionCall *call, Unit *target)
{
    change_display(call, target, true);
}

static const ActionDef set_display_action = {
    .entry = {"set_unit_field_bytes_1", BOTH(90), DISPLAY_PARAMS,
              .explain = "set the {field} of {target} to {value}"},
    .each_unit = set_display,
};

static void clear_display(ActionCall *call, Unit *target)
{
    change_display(call, target, false);
}

static const ActionDef clear_display_action = {
    .entry = {"remove_unit_field_bytes_1", BOTH(91), DISPLAY_PARAMS,
              .explain = "take {value} from the {field} of {target}"},
    .each_unit = clear_display,
};

static void play_spell_visual(ActionCall *call, Unit *target)
{
    trace_effect(target, "spell_visual", call->params[0]);
}

static const ActionDef play_spell_visual_action = {
    .entry = {"play_spell_visual", AZEROTH(229), .params = {PARAM("visual", CLIENT_ID)},
              .explain = "show spell visual {visual} on {target}"},
    .each_unit = play_spell_visual,
};

Family look_actions = {&morph_action.entry,
                       &mount_action.entry,
                       &dismount_action.entry,
                       &set_emote_state.entry,
                       &set_sheath.entry,
                       &set_active.entry,
                       &set_disable_gravity.entry,
                       &set_swim.entry,
                       &set_can_fly.entry,
                       &set_hover.entry,
                       &set_scale.entry,
                       &set_unit_movement_flags.entry,
                       &load_equipment.entry,
                       &set_dynamic_flag.entry,
                       &add_dynamic_flag.entry,
                       &remove_dynamic_flag.entry,
                       &set_go_flag.entry,
                       &add_go_flag.entry,
                       &remove_go_flag.entry,
                       &equip_action.entry,
                       &set_display_action.entry,
                       &clear_display_action.entry,
                       &play_spell_visual_action.entry,
                       NULL};
