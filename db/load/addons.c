/* Tables that come in pairs: one for templates, and one that overrides it for spawns. */
#include "db/load/tables.h"

#include <ctype.h>

typedef struct AddonRow {
    uint32_t owner;
    Addon addon;
    uint32_t bytes[2]; /* AzerothCore packs the stand state and the sheath into their low bytes. */
    const char *auras;
} AddonRow;

#define ROW AddonRow
#define ADDON_COLUMNS(key_name)                                                       \
    COLUMNS(COLUMN(owner, key_name, .key = true), COLUMN(addon.path, "path_id"),      \
            COLUMN(addon.mount, "mount"), COLUMN(addon.emote, "emote"),               \
            COLUMN(bytes[0], "StandState", .only = ONLY_TRINITY, .most = UINT8_MAX),  \
            COLUMN(bytes[1], "SheathState", .only = ONLY_TRINITY, .most = UINT8_MAX), \
            COLUMN(bytes[0], "bytes1", .only = ONLY_AZEROTH),                         \
            COLUMN(bytes[1], "bytes2", .only = ONLY_AZEROTH), COLUMN(auras, "auras"))
static const Table template_addons = {"creature_template_addon", ADDON_COLUMNS("entry")};
static const Table spawn_addons = {"creature_addon", ADDON_COLUMNS("guid")};
#undef ROW

typedef struct MovementRow {
    uint32_t owner;
    bool rooted;
    bool flies;
} MovementRow;

#define ROW MovementRow
static const Table template_movement = {
    "creature_template_movement",
    COLUMNS(COLUMN(owner, "CreatureId", .key = true), COLUMN(rooted, "Rooted", .nullable = true),
            COLUMN(flies, "Flight", .nullable = true)),
};
static const Table spawn_movement = {
    "creature_movement_override",
    .where = "Rooted IS NOT NULL",
    COLUMNS(COLUMN(owner, "SpawnId", .key = true), COLUMN(rooted, "Rooted")),
};
#undef ROW

/* The text is spell ids between spaces. */
static void parse_auras(const Reader *reader, const char *text, Addon *addon)
{
    if (!*text)
        return;
    uint32_t *auras =
        arena_alloc(&reader->loader->content->arena, strlen(text) / 2 + 1, sizeof *auras);
    addon->auras = auras;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        char *end = NULL;
        long long spell = isdigit((unsigned char)*text) ? strtoll(text, &end, 10) : 0;
        if (end != text + length || spell > UINT32_MAX)
            reader_report(reader, PROBLEM_NOTICE, NULL,
                          "auras has '%.*s', which is not a spell id and is left out", (int)length,
                          text);
        else if (spell != 0)
            auras[addon->aura_count++] = (uint32_t)spell;
        text += length;
    }
}

static const Addon *keep_addon(const Reader *reader, AddonRow *row)
{
    row->addon.stand_state = (uint8_t)row->bytes[0];
    row->addon.sheath = (uint8_t)row->bytes[1];
    parse_auras(reader, row->auras, &row->addon);
    return arena_copy(&reader->loader->content->arena, &row->addon, 1, sizeof row->addon);
}

static void load_movement(Loader *loader)
{
    MovementRow row;
    EACH_ROW (reader, loader, &template_movement, &row) {
        CreatureTemplate *proto = extended_template(&reader, row.owner);
        if (proto) {
            proto->rooted = row.rooted;
            proto->flies = row.flies;
        }
    }
    EACH_ROW (reader, loader, &spawn_movement, &row) {
        Spawn *spawn = extended_spawn(&reader, false, row.owner);
        if (spawn)
            spawn->rooted = row.rooted;
    }
}

void load_addons(Loader *loader)
{
    AddonRow row;
    EACH_ROW (reader, loader, &template_addons, &row) {
        CreatureTemplate *proto = extended_template(&reader, row.owner);
        if (proto)
            proto->addon = keep_addon(&reader, &row);
    }
    EACH_ROW (reader, loader, &spawn_addons, &row) {
        Spawn *spawn = extended_spawn(&reader, false, row.owner);
        if (!spawn)
            continue;
        spawn->addon = keep_addon(&reader, &row);
        if (spawn->movement_type == MOVEMENT_PATH && row.addon.path == 0) {
            reader_report(&reader, PROBLEM_NOTICE, NULL,
                          "path_id is 0 but the spawn's MovementType is 2, so it stands still");
            spawn->movement_type = MOVEMENT_IDLE;
        }
    }
    load_movement(loader);
}
