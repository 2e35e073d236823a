/* creature, gameobject and gameobject_template. */
#include "db/load/tables.h"

#define DATA(n) COLUMN(data[n], "Data" #n)

#define ROW ObjectTemplate
static const Table object_templates = {
    "gameobject_template",
    COLUMNS(COLUMN(entry, "entry", .key = true), COLUMN(type, "type"), COLUMN(name, "name"),
            DATA(0), DATA(1), DATA(2), DATA(3), DATA(4), DATA(5), DATA(6), DATA(7), DATA(8),
            DATA(9), DATA(10), DATA(11), DATA(12), DATA(13), DATA(14), DATA(15), DATA(16), DATA(17),
            DATA(18), DATA(19), DATA(20), DATA(21), DATA(22), DATA(23), COLUMN(ai_name, "AIName"),
            COLUMN(script_name, "ScriptName"), COLUMN(string_id, "StringId", .only = ONLY_TRINITY)),
};
#undef ROW

#define ROW Spawn
#define SPAWN_COLUMNS                                                                              \
    COLUMN(map, "map"), COLUMN(zone, "zoneId"), COLUMN(area, "areaId"),                            \
        COLUMN(spawn_mask, "spawnMask"), COLUMN(phase_mask, "phaseMask"), PLACE_COLUMNS(position), \
        COLUMN(position.facing, "orientation"), COLUMN(script_name, "ScriptName"),                 \
        COLUMN(string_id, "StringId", .only = ONLY_TRINITY)

static const Table creatures = {
    "creature",
    COLUMNS(COLUMN(guid, "guid", .key = true), COLUMN(entry, "id", .only = ONLY_TRINITY),
            COLUMN(entry, "id1", .only = ONLY_AZEROTH),
            COLUMN(other_entries[0], "id2", .only = ONLY_AZEROTH),
            COLUMN(other_entries[1], "id3", .only = ONLY_AZEROTH), SPAWN_COLUMNS,
            COLUMN(model, "modelid", .only = ONLY_TRINITY), COLUMN(respawn_s, "spawntimesecs"),
            COLUMN(wander_distance, "wander_distance"), COLUMN(health, "curhealth"),
            COLUMN(mana, "curmana"), COLUMN(movement_type, "MovementType"),
            COLUMN(npc_flags, "npcflag"), COLUMN(unit_flags, "unit_flags")),
};
static const Table objects = {
    "gameobject",
    COLUMNS(COLUMN(guid, "guid", .key = true), COLUMN(entry, "id"), SPAWN_COLUMNS,
            COLUMN(respawn_s, "spawntimesecs"), COLUMN(object_state, "state", .most = 2)),
};
#undef ROW

static bool accept_spawn(const Reader *reader, Spawn *spawn)
{
    if (spawn->guid == 0) {
        reader_report(reader, PROBLEM_REJECTED, "bad-value", "guid is 0, which means no spawn");
        return false;
    }
    if (spawn->phase_mask == 0) {
        reader_report(reader, PROBLEM_NOTICE, NULL, "phaseMask is 0, which nobody sees; 1 is used");
        spawn->phase_mask = 1;
    }
    if (!spawn->string_id)
        spawn->string_id = "";
    spawn->position.facing = angle_normal(spawn->position.facing);
    spawn->hash = reader->hash;
    return true;
}

static bool has_templates(const Reader *reader, const Spawn *spawn)
{
    const uint32_t entries[] = {spawn->entry, spawn->other_entries[0], spawn->other_entries[1]};
    static const char *const names[] = {"id1", "id2", "id3"};
    const Content *content = reader->loader->content;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if ((i > 0 && entries[i] == 0) || content_template(content, entries[i]))
            continue;
        reader_report(reader, PROBLEM_REJECTED, "creature-missing",
                      "%s is %u, which is not in creature_template",
                      content->settings.dialect == DIALECT_TRINITY ? "id" : names[i], entries[i]);
        return false;
    }
    return true;
}

static void mend_wandering(const Reader *reader, Spawn *spawn)
{
    if (spawn->movement_type == MOVEMENT_WANDER && spawn->wander_distance <= 0) {
        reader_report(reader, PROBLEM_NOTICE, NULL,
                      "MovementType is 1 but wander_distance is %g, so it stands still",
                      spawn->wander_distance);
        spawn->movement_type = MOVEMENT_IDLE;
    } else if (spawn->movement_type == MOVEMENT_IDLE && spawn->wander_distance != 0) {
        reader_report(reader, PROBLEM_NOTICE, NULL,
                      "wander_distance is %g but MovementType is 0, so it stands still",
                      spawn->wander_distance);
    }
    if (spawn->movement_type == MOVEMENT_IDLE || spawn->wander_distance < 0)
        spawn->wander_distance = 0;
    spawn->wander_distance = fminf(spawn->wander_distance, MAP_HALF_SIZE);
}

void load_spawns(Loader *loader)
{
    Spawn spawn;
    EACH_ROW (reader, loader, &creatures, &spawn) {
        if (spawn.respawn_s < 0) {
            reader_report(&reader, PROBLEM_REJECTED, "bad-value",
                          "spawntimesecs is %d, but must not be negative", spawn.respawn_s);
            continue;
        }
        if (!has_templates(&reader, &spawn) || !accept_spawn(&reader, &spawn))
            continue;
        mend_movement_type(&reader, &spawn.movement_type);
        mend_wandering(&reader, &spawn);
        mend_unit_flags(&reader, &spawn.unit_flags);
        spawn.hash += spawn.unit_flags;
        ARRAY_PUSH(loader->content->spawns, spawn);
    }
}

void load_objects(Loader *loader)
{
    Content *content = loader->content;
    ObjectTemplate proto;
    EACH_ROW (reader, loader, &object_templates, &proto) {
        proto.string_id = proto.string_id ? proto.string_id : "";
        proto.hash = reader.hash;
        ARRAY_PUSH(content->object_templates, proto);
    }
    Spawn spawn;
    EACH_ROW (reader, loader, &objects, &spawn) {
        if (content->object_templates.count && !content_object_template(content, spawn.entry))
            reader_report(&reader, PROBLEM_REJECTED, NULL,
                          "id is %u, which is not in gameobject_template", spawn.entry);
        else if (accept_spawn(&reader, &spawn))
            ARRAY_PUSH(content->object_spawns, spawn);
    }
}

Spawn *extended_spawn(const Reader *reader, bool is_object, uint32_t guid)
{
    Content *content = reader->loader->content;
    Spawn *spawn =
        is_object ? SORTED_FIND(content->object_spawns, guid) : SORTED_FIND(content->spawns, guid);
    if (spawn)
        spawn->hash = hash_add(hash_add_string(spawn->hash, reader->table->name), reader->hash);
    return reader_owner(reader, spawn, is_object ? objects.name : creatures.name, guid);
}
