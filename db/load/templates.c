/* creature_template, and the tables that give a template its numbers. */
#include "db/load/tables.h"

enum {
    DEFAULT_ATTACK_MS = 2000,
    TRINITY_DETECTION_RANGE = 20,
    LAST_EXPANSION = 2,
    /* Immunity to players and creatures, swimming, uninteractible and 0x40. The server owns the
       rest, and today's TrinityCore strips them from rows. */
    STORABLE_UNIT_FLAGS = 0x200C340,
};

#define MODIFIER(member, name) COLUMN(member, name, .most = 1e9F)

typedef struct TemplateRow {
    CreatureTemplate t;
    int32_t expansion;
    uint32_t loot;
    uint32_t gold;
} TemplateRow;

#define ROW TemplateRow
static const Table templates = {
    "creature_template",
    COLUMNS(COLUMN(t.entry, "entry", .key = true), COLUMN(t.kill_credit[0], "KillCredit1"),
            COLUMN(t.kill_credit[1], "KillCredit2"),
            COLUMN(t.models[0], "modelid1", .only = ONLY_TRINITY),
            COLUMN(t.models[1], "modelid2", .only = ONLY_TRINITY),
            COLUMN(t.models[2], "modelid3", .only = ONLY_TRINITY),
            COLUMN(t.models[3], "modelid4", .only = ONLY_TRINITY), COLUMN(t.name, "name"),
            COLUMN(t.gossip_menu, "gossip_menu_id"), COLUMN(t.min_level, "minlevel"),
            COLUMN(t.max_level, "maxlevel"), COLUMN(expansion, "exp"), COLUMN(t.faction, "faction"),
            COLUMN(t.npc_flags, "npcflag"), COLUMN(t.speed_walk, "speed_walk", .most = 1e4F),
            COLUMN(t.speed_run, "speed_run", .most = 1e4F),
            COLUMN(t.detection_range, "detection_range", .only = ONLY_AZEROTH),
            COLUMN(t.rank, "rank"), COLUMN(t.attack_ms, "BaseAttackTime"),
            MODIFIER(t.variance, "BaseVariance"), COLUMN(t.unit_class, "unit_class"),
            COLUMN(t.unit_flags, "unit_flags"), COLUMN(t.unit_flags2, "unit_flags2"),
            COLUMN(t.dynamic_flags, "dynamicflags"), COLUMN(t.type, "type"),
            COLUMN(t.type_flags, "type_flags"), COLUMN(loot, "lootid"),
            COLUMN(t.vehicle, "VehicleId"), COLUMN(gold, "maxgold"), COLUMN(t.ai_name, "AIName"),
            COLUMN(t.movement_type, "MovementType"), MODIFIER(t.health_modifier, "HealthModifier"),
            MODIFIER(t.mana_modifier, "ManaModifier"), MODIFIER(t.armor_modifier, "ArmorModifier"),
            MODIFIER(t.damage_modifier, "DamageModifier"), COLUMN(t.regenerates, "RegenHealth"),
            COLUMN(t.flags_extra, "flags_extra"), COLUMN(t.script_name, "ScriptName"),
            COLUMN(t.string_id, "StringId", .only = ONLY_TRINITY)),
};
#undef ROW

void mend_unit_flags(const Reader *reader, uint32_t *unit_flags)
{
    const Settings *settings = &reader->loader->content->settings;
    uint32_t barred = *unit_flags & ~(uint32_t)STORABLE_UNIT_FLAGS;
    if (!barred || settings->dialect != DIALECT_TRINITY || settings->legacy)
        return;
    reader_report(reader, PROBLEM_NOTICE, NULL,
                  "unit_flags has 0x%X, which TrinityCore removes on loading; a legacy world "
                  "keeps it",
                  barred);
    *unit_flags &= STORABLE_UNIT_FLAGS;
}

void mend_movement_type(const Reader *reader, uint8_t *movement_type)
{
    if (*movement_type <= MOVEMENT_PATH)
        return;
    reader_report(reader, PROBLEM_NOTICE, NULL, "MovementType is %u, not 0 to 2; 0 is used",
                  *movement_type);
    *movement_type = MOVEMENT_IDLE;
}

static void mend_level_and_class(const Reader *reader, CreatureTemplate *proto)
{
    uint8_t first = proto->min_level ? proto->min_level : 1;
    uint8_t second = proto->max_level ? proto->max_level : 1;
    proto->min_level = first < second ? first : second;
    proto->max_level = first < second ? second : first;
    uint8_t unit_class = proto->unit_class;
    if (unit_class == 1 || unit_class == 2 || unit_class == 4 || unit_class == 8)
        return;
    if (unit_class != 0) /* The column's default is not worth a message. */
        reader_report(reader, PROBLEM_NOTICE, NULL, "unit_class is %u, not 1, 2, 4 or 8; 1 is used",
                      unit_class);
    proto->unit_class = 1;
}

static void finish_template(const Reader *reader, TemplateRow *row)
{
    CreatureTemplate *proto = &row->t;
    if (row->expansion >= 0 && row->expansion <= LAST_EXPANSION)
        proto->expansion = (uint8_t)row->expansion;
    else
        reader_report(reader, PROBLEM_NOTICE, NULL, "exp is %d, not 0 to 2; 0 is used",
                      row->expansion);
    mend_level_and_class(reader, proto);
    mend_unit_flags(reader, &proto->unit_flags);
    mend_movement_type(reader, &proto->movement_type);
    if (proto->attack_ms == 0)
        proto->attack_ms = DEFAULT_ATTACK_MS;
    if (proto->speed_walk == 0)
        proto->speed_walk = 1;
    if (proto->speed_run == 0)
        proto->speed_run = 1.14286F;
    if (reader->loader->content->settings.dialect == DIALECT_TRINITY)
        proto->detection_range = TRINITY_DETECTION_RANGE;
    else
        proto->string_id = "";
    proto->has_loot = row->loot != 0 || row->gold != 0;
    proto->hash = hash_add(reader->hash, proto->unit_flags);
}

CreatureTemplate *extended_template(const Reader *reader, uint32_t entry)
{
    CreatureTemplate *proto = SORTED_FIND(reader->loader->content->templates, entry);
    if (proto)
        proto->hash = hash_add(hash_add_string(proto->hash, reader->table->name), reader->hash);
    return reader_owner(reader, proto, templates.name, entry);
}

/* One element of one of a template's arrays. */
typedef struct Slot {
    uint32_t entry;
    uint32_t index;
    uint32_t value;
} Slot;

#define ROW Slot
static const Table template_spells = {
    "creature_template_spell",
    COLUMNS(COLUMN(entry, "CreatureID", .key = true),
            COLUMN(index, "Index", .key = true, .most = TEMPLATE_SPELLS - 1),
            COLUMN(value, "Spell", .nullable = true)),
};
static const Table template_equipment = {
    "creature_equip_template",
    COLUMNS(COLUMN(entry, "CreatureID", .key = true), COLUMN(index, "ID", .key = true)),
};
static const Table template_models = {
    "creature_template_model",
    COLUMNS(COLUMN(entry, "CreatureID", .key = true), COLUMN(index, "Idx", .key = true),
            COLUMN(value, "CreatureDisplayID")),
};
#undef ROW

static void load_slots(Loader *loader)
{
    Slot slot;
    EACH_ROW (reader, loader, &template_spells, &slot) {
        CreatureTemplate *proto = extended_template(&reader, slot.entry);
        if (proto)
            proto->spells[slot.index] = slot.value;
    }
    EACH_ROW (reader, loader, &template_equipment, &slot) {
        CreatureTemplate *proto = extended_template(&reader, slot.entry);
        if (proto)
            proto->equipment_sets |= equipment_bit(slot.index);
    }
    if (loader->content->settings.dialect != DIALECT_AZEROTH)
        return;
    EACH_ROW (reader, loader, &template_models, &slot) {
        CreatureTemplate *proto = extended_template(&reader, slot.entry);
        if (proto && slot.index < TEMPLATE_MODELS)
            proto->models[slot.index] = slot.value;
    }
}

typedef struct StatsRow {
    LevelStats stats;
    uint8_t level;
    uint8_t unit_class;
} StatsRow;

#define ROW StatsRow
static const Table level_stats = {
    "creature_classlevelstats",
    COLUMNS(COLUMN(level, "level", .key = true), COLUMN(unit_class, "class", .key = true),
            COLUMN(stats.health[0], "basehp0"), COLUMN(stats.health[1], "basehp1"),
            COLUMN(stats.health[2], "basehp2"), COLUMN(stats.mana, "basemana"),
            COLUMN(stats.armor, "basearmor"), COLUMN(stats.attack_power, "attackpower"),
            MODIFIER(stats.damage[0], "damage_base"), MODIFIER(stats.damage[1], "damage_exp1"),
            MODIFIER(stats.damage[2], "damage_exp2")),
};
#undef ROW

#define ROW Model
static const Table models = {
    "creature_model_info",
    COLUMNS(COLUMN(id, "DisplayID", .key = true), COLUMN(reach, "CombatReach", .most = 1e4F)),
};
#undef ROW

static void load_numbers(Loader *loader)
{
    StatsRow row;
    EACH_ROW (reader, loader, &level_stats, &row) {
        row.stats.key = level_stats_key(row.level, row.unit_class);
        ARRAY_PUSH(loader->content->level_stats, row.stats);
    }
    Model model;
    EACH_ROW (reader, loader, &models, &model) {
        if (model.reach < 0.1F) /* Upstream takes that for "not given". */
            model.reach = 1.5F;
        ARRAY_PUSH(loader->content->models, model);
    }
}

void load_templates(Loader *loader)
{
    TemplateRow row;
    EACH_ROW (reader, loader, &templates, &row) {
        finish_template(&reader, &row);
        ARRAY_PUSH(loader->content->templates, row.t);
    }
    load_slots(loader);
    load_numbers(loader);
}
