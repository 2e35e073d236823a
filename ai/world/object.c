#include "ai/world/internal.h"
#include "ai/world/quest.h"

#define OBJECT_RADIUS 0.389F
enum { TYPE_DOOR = 0, TYPE_BUTTON = 1, TYPE_CHEST = 3, TYPE_GOOBER = 10 };
/* Columns Data0, Data1, ... of gameobject_template, by type. */
enum { DOOR_CLOSES_AFTER = 2, CHEST_EVENT = 6 };
enum { GOOBER_EVENT = 2, GOOBER_CLOSES_AFTER = 3, GOOBER_CONSUMABLE = 5, GOOBER_SPELL = 10 };

static const ObjectTemplate *template_of(const Unit *object)
{
    static const ObjectTemplate plain = {.type = TYPE_GOOBER};
    const ObjectTemplate *proto = content_object_template(unit_content(object), object->entry);
    return proto ? proto : &plain;
}

static bool opens_and_closes(const ObjectTemplate *proto)
{
    return proto->type == TYPE_DOOR || proto->type == TYPE_BUTTON;
}

static Unit *create(Map *map, uint64_t identity, uint32_t entry, Position at, ObjectState state)
{
    Unit *object = map_new_unit(map, UNIT_OBJECT, identity);
    UnitExtras *extras = unit_extras(object);
    object->entry = object->first_entry = entry;
    object->home = object->leg.from = at;
    object->reach = OBJECT_RADIUS;
    object->react = REACT_PASSIVE;
    extras->object.state = extras->object.resting_state = state;
    extras->object.loot_state = LOOT_READY;
    map->longest_reach = fmaxf(map->longest_reach, OBJECT_RADIUS);
    return object;
}

static void enter_world(Unit *object)
{
    grid_place(object);
    const BrainType *brain = brain_choose(object);
    if (object->alive)
        TRACE(object, TRACE_SPAWN, .label = brain->name);
    brain_install(object, brain);
    brain_start(object);
}

void object_spawn(Map *map, SpawnSlot *slot)
{
    const Spawn *spawn = slot->spawn;
    Unit *object = create(map, spawns_identity(UNIT_OBJECT, slot), spawn->entry, spawn->position,
                          (ObjectState)spawn->object_state);
    object->guid = spawn->guid;
    object->spawn = spawn;
    object->phase_mask = spawn->phase_mask;
    object->alive = spawn->respawn_s >= 0;
    slot->unit = object->id;
    enter_world(object);
}

Unit *object_summon(Unit *summoner, uint32_t entry, Position at, uint32_t lifetime_s, bool bound)
{
    if (!summon_is_allowed(summoner, at) || !brain_enter(summoner))
        return NULL;
    trace_effect(summoner, "summoned game object", entry);
    Unit *object = create(summoner->map, summon_identity(summoner), entry, at, OBJECT_READY);
    summon_adopt(summoner, object, at);
    object->extras->summon.bound = bound;
    if (lifetime_s)
        object->extras->despawn_at = whole_seconds_from_now(object->map, lifetime_s);
    enter_world(object);
    brain_leave(summoner);
    return object;
}

ObjectState object_state(const Unit *object)
{
    return unit_is_object(object) ? object->extras->object.state : OBJECT_READY;
}

LootState object_loot_state(const Unit *object)
{
    return unit_is_object(object) ? object->extras->object.loot_state : LOOT_NOT_READY;
}

void object_set_state(Unit *object, ObjectState state)
{
    if (!unit_is_object(object) || object->extras->object.state == state)
        return;
    object->extras->object.state = state;
    trace_effect(object, "state", state);
}

void object_set_loot_state(Unit *object, LootState state, Unit *user)
{
    if (!unit_is_object(object))
        return;
    object->extras->object.loot_state = state;
    unit_wake(object);
    trace_effect(object, "loot state", state);
    brain_notify(object, (Notice){NOTICE_LOOT_STATE, user, state, 0});
}

static void reset_after(Unit *object, int32_t delay_ms)
{
    object->extras->object.resets_at = object->map->now + (delay_ms > 0 ? delay_ms : 0);
}

void object_activate(Unit *object, Unit *user, bool alternative)
{
    if (object_loot_state(object) != LOOT_READY)
        return;
    const ObjectTemplate *proto = template_of(object);
    int32_t delay = opens_and_closes(proto)      ? proto->data[DOOR_CLOSES_AFTER]
                    : proto->type == TYPE_GOOBER ? proto->data[GOOBER_CLOSES_AFTER]
                                                 : 0;
    if (delay > 0 || !opens_and_closes(proto))
        reset_after(object, delay);
    ObjectState opened = alternative ? OBJECT_ALTERNATIVE : OBJECT_ACTIVE;
    object_set_state(object, object_state(object) == OBJECT_READY ? opened : OBJECT_READY);
    object_set_loot_state(object, LOOT_ACTIVATED, user);
}

void object_reset(Unit *object)
{
    LootState state = object_loot_state(object);
    if (!unit_is_object(object) || state == LOOT_READY || state == LOOT_DEACTIVATED)
        return;
    object->extras->object.resets_at = NEVER;
    object_set_state(object, object->extras->object.resting_state);
    object_set_loot_state(object, LOOT_DEACTIVATED, NULL);
}

static void signal_event(Unit *object, int32_t event)
{
    if (event > 0)
        brain_notify(object, (Notice){.kind = NOTICE_OBJECT_EVENT, .a = (uint32_t)event});
}

void object_use(Unit *object, Unit *user)
{
    if (!unit_is_object(object) || !object->alive)
        return;
    const ObjectTemplate *proto = template_of(object);
    if (user->player)
        brain_notify(object, (Notice){.kind = NOTICE_GOSSIP_HELLO, .other = user});
    if (proto->type == TYPE_GOOBER && user->player) {
        signal_event(object, proto->data[GOOBER_EVENT]);
        quest_credit(user->player, -(int32_t)(object->entry & INT32_MAX));
    }
    if (proto->type == TYPE_CHEST)
        signal_event(object, proto->data[CHEST_EVENT]);
    if (opens_and_closes(proto) || proto->type == TYPE_GOOBER || proto->type == TYPE_CHEST)
        object_activate(object, user, false);
    if (proto->type == TYPE_GOOBER && proto->data[GOOBER_SPELL] > 0)
        spell_cast(object, user, (uint32_t)proto->data[GOOBER_SPELL], true);
}

void object_despawn(Unit *object, uint32_t delay_ms, uint32_t respawn_s)
{
    if (!unit_is_object(object) || !object->alive)
        return;
    if (delay_ms) {
        despawn_later(object, delay_ms, respawn_s);
    } else if (!object->spawn) {
        map_remove_unit(object);
    } else {
        int32_t own = object->spawn->respawn_s;
        object->alive = false;
        object->extras->despawn_at = NEVER;
        if (own >= 0)
            object->extras->returns_at =
                whole_seconds_from_now(object->map, respawn_s ? respawn_s : (uint32_t)own);
        TRACE(object, TRACE_DESPAWN, 0);
        unit_wake(object);
    }
}

void object_respawn(Unit *object, uint32_t duration_s)
{
    if (!unit_is_object(object) || object->alive || !object->spawn)
        return;
    UnitExtras *extras = object->extras;
    object->alive = true;
    object->appeared = false;
    extras->returns_at = extras->object.resets_at = NEVER;
    extras->object.state = extras->object.resting_state;
    extras->object.loot_state = LOOT_READY;
    if (object->spawn->respawn_s < 0) {
        uint32_t own = (uint32_t) - (int64_t)object->spawn->respawn_s;
        extras->despawn_at = whole_seconds_from_now(object->map, duration_s ? duration_s : own);
    }
    TRACE(object, TRACE_SPAWN, .label = object->brain->name);
    unit_wake(object);
}

static void finish_use(Unit *object)
{
    const ObjectTemplate *proto = template_of(object);
    bool used_up =
        proto->type == TYPE_CHEST || (proto->type == TYPE_GOOBER && proto->data[GOOBER_CONSUMABLE]);
    object_set_loot_state(object, LOOT_READY, NULL);
    if (used_up || (!object->spawn && !opens_and_closes(proto) && proto->type != TYPE_GOOBER))
        object_despawn(object, 0, 0);
}

Millis object_update(Unit *object)
{
    UnitExtras *extras = object->extras;
    Millis now = object->map->now;
    if (!object->appeared) {
        object->appeared = true;
        brain_notify(object, (Notice){.kind = NOTICE_APPEARED});
    }
    jobs_update(object);
    spell_update(object);
    Millis due = object->brain->update ? object->brain->update(object) : NEVER;
    despawn_update(object);
    if (extras->returns_at <= now)
        object_respawn(object, 0);
    if (extras->object.loot_state == LOOT_DEACTIVATED) {
        finish_use(object);
    } else if (extras->object.resets_at <= now) {
        extras->object.resets_at = NEVER;
        object_reset(object);
    }
    return sooner(sooner(due, sooner(aura_due(object), jobs_due(object))),
                  sooner(sooner(extras->despawn_at, extras->returns_at), extras->object.resets_at));
}
