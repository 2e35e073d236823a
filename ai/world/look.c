/* State that only a client would show. Few units have any, so it is a short list. */
#include "ai/world/internal.h"

static const char *const names[LOOK_COUNT] = {
    [LOOK_MODEL] = "model",
    [LOOK_MOUNT] = "mount",
    [LOOK_EMOTE_STATE] = "emote state",
    [LOOK_STAND_STATE] = "stand state",
    [LOOK_VISIBILITY_FLAGS] = "visibility flags",
    [LOOK_ANIMATION_TIER] = "animation tier",
    [LOOK_SHEATH] = "sheath",
    [LOOK_MAIN_HAND] = "main hand",
    [LOOK_OFF_HAND] = "off hand",
    [LOOK_RANGED] = "ranged weapon",
    [LOOK_EQUIPMENT] = "equipment",
    [LOOK_NO_GRAVITY] = "no gravity",
    [LOOK_FLYING] = "flying",
    [LOOK_SWIMMING] = "swimming",
    [LOOK_HOVERING] = "hovering",
    [LOOK_SCALE] = "scale",
    [LOOK_ACTIVE] = "active",
    [LOOK_DYNAMIC_FLAGS] = "dynamic flags",
    [LOOK_UNIT_FLAGS2] = "unit flags 2",
    [LOOK_MOVEMENT_FLAGS] = "movement flags",
    [LOOK_OBJECT_FLAGS] = "object flags",
};

const char *look_name(Look look)
{
    return names[look];
}

static uint32_t usual_look(const Unit *unit, Look look)
{
    if (look == LOOK_SHEATH)
        return 1;
    if (look == LOOK_SCALE)
        return 100;
    if (!unit->proto)
        return 0;
    if (look == LOOK_MODEL)
        return unit->spawn && unit->spawn->model ? unit->spawn->model : unit->proto->models[0];
    if (look == LOOK_DYNAMIC_FLAGS)
        return unit->proto->dynamic_flags;
    return look == LOOK_UNIT_FLAGS2 ? unit->proto->unit_flags2 : 0;
}

static LookValue *find_look(const Unit *unit, Look look)
{
    if (!unit->extras)
        return NULL;
    ARRAY_EACH (each, unit->extras->looks) {
        if (each->look == look)
            return each;
    }
    return NULL;
}

uint32_t unit_look(const Unit *unit, Look look)
{
    const LookValue *stored = find_look(unit, look);
    bool set = stored && (stored->value || look != LOOK_MODEL);
    return set ? stored->value : usual_look(unit, look);
}

void look_store(Unit *unit, Look look, uint32_t value)
{
    LookValue *stored = find_look(unit, look);
    if (stored) {
        stored->value = value;
    } else if (value != usual_look(unit, look)) {
        UnitExtras *extras = unit_extras(unit);
        ARRAY_PUSH(extras->looks, (LookValue){look, value});
    }
}

void unit_set_look(Unit *unit, Look look, uint32_t value)
{
    look_store(unit, look, value);
    trace_effect(unit, names[look], unit_look(unit, look));
    if (look == LOOK_MODEL && unit_is_creature(unit)) {
        stats_take_reach(unit);
        unit_changed(unit);
    }
}
