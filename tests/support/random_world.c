#include "tests/support/random_world.h"

#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/smart/catalogue.h"

enum { ENTRIES = 4, SPAWNS = 8, ROWS = 14, LISTS = 3, STEPS = 5, PATHS = 2, SPELLS = 9 };
enum { FIELD_YARDS = 44, COMMANDS = 45, FAVOURITES = 10, TIMER_EVENT = 60, LINK_EVENT = 61 };

typedef struct Draw {
    uint64_t state;
    Dialect dialect;
    CatalogueIndex index;
    Text *out;
} Draw;

static uint32_t below(uint64_t *state, uint32_t count)
{
    *state = hash_add(*state, 1);
    return (uint32_t)(*state % count);
}

static uint32_t between(Draw *draw, uint32_t least, uint32_t most)
{
    return least + below(&draw->state, most - least + 1);
}

/* Values are few, so that rows often speak of the same thing. */
static uint32_t draw_value(Draw *draw, const ParamDef *param)
{
    static const uint32_t bounds[][2] = {
        [PARAM_INT] = {0, 2},         [PARAM_BOOL] = {0, 1},       [PARAM_ENUM] = {0, 3},
        [PARAM_MASK] = {0, 3},        [PARAM_MS] = {0, 2500},      [PARAM_SECONDS] = {0, 4},
        [PARAM_YARDS] = {0, 40},      [PARAM_PERCENT] = {0, 100},  [PARAM_DEGREES] = {0, 359},
        [PARAM_PHASE] = {0, 3},       [PARAM_PHASE_MASK] = {1, 7}, [PARAM_SPELL] = {1, SPELLS + 1},
        [PARAM_ENTRY] = {1, ENTRIES}, [PARAM_GUID] = {1, SPAWNS},  [PARAM_FACTION] = {11, 14},
        [PARAM_PATH] = {1, PATHS},    [PARAM_LIST] = {1, LISTS},   [PARAM_TEXT_GROUP] = {0, 1},
        [PARAM_TARGET_TYPE] = {1, 2},
    };
    if (!param_is_read(param, draw->dialect) || (param->zero_means && between(draw, 0, 1)))
        return 0;
    bool listed = param->type < COUNT_OF(bounds) && bounds[param->type][1];
    uint32_t value = listed ? between(draw, bounds[param->type][0], bounds[param->type][1]) : 1;
    return value < param->least                 ? param->least
           : param->most && value > param->most ? param->most
                                                : value;
}

/* Half the time one of the favourites, which keep a world lively; otherwise any. */
static const Entry *draw_entry(Draw *draw, EntryKind kind)
{
    static const uint8_t favourites[][FAVOURITES] = {
        [ENTRY_EVENT] = {0, 0, 1, 1, 60, 60, 4, 25, 38, 2},
        [ENTRY_ACTION] = {11, 11, 22, 45, 49, 53, 54, 69, 80, 12},
        [ENTRY_TARGET] = {1, 1, 1, 1, 2, 7, 8, 11, 19, 21},
    };
    const Entry *entry = NULL;
    if (between(draw, 0, kind == ENTRY_ACTION ? 3 : 1) == 0)
        entry =
            catalogue_find(&draw->index, kind, favourites[kind][between(draw, 0, FAVOURITES - 1)]);
    while (!entry)
        entry = catalogue_find(&draw->index, kind, between(draw, 0, CATALOGUE_IDS - 1));
    return entry;
}

static void add_entry(Draw *draw, const Entry *entry, uint32_t params)
{
    uint32_t value = 0;
    text_printf(draw->out, ",%u", entry->id[draw->dialect].id);
    for (uint32_t i = 0; i < params; i++) {
        uint32_t before = value;
        value = draw_value(draw, &entry->params[i]);
        value = entry->params[i].ends_range && value < before ? before : value;
        text_printf(draw->out, ",%u", value);
    }
}

static void add_row(Draw *draw, uint32_t owner, uint32_t source, uint32_t id)
{
    const Entry *event = draw_entry(draw, ENTRY_EVENT);
    if (source == SOURCE_LIST || id % 4 == 1)
        event = catalogue_find(&draw->index, ENTRY_EVENT,
                               source == SOURCE_LIST ? TIMER_EVENT : LINK_EVENT);
    const Entry *action = draw_entry(draw, ENTRY_ACTION);
    const Entry *target = draw_entry(draw, ENTRY_TARGET);
    text_printf(draw->out,
                "INSERT INTO smart_scripts (entryorguid,source_type,id,link,event_phase_mask,"
                "event_chance,event_flags,event_type,event_param1,event_param2,event_param3,"
                "event_param4,event_param5,action_type,action_param1,action_param2,action_param3,"
                "action_param4,action_param5,action_param6,target_type,target_param1,target_param2,"
                "target_param3,target_param4,target_x,target_y,comment) VALUES (%u,%u,%u,%u",
                owner, source, id, source != SOURCE_LIST && id % 4 == 0 ? id + 1 : 0);
    text_printf(draw->out, ",%u", between(draw, 0, 5) ? 0 : between(draw, 1, 7));
    text_printf(draw->out, ",%u", between(draw, 0, 3) ? 100 : 50U);
    text_printf(draw->out, ",%u", between(draw, 0, 4) ? 0 : between(draw, 0, 1) * 256 + 1);
    add_entry(draw, event, 5);
    add_entry(draw, action, SMART_PARAMS);
    add_entry(draw, target, TARGET_PARAMS);
    text_printf(draw->out, ",%u", between(draw, 0, FIELD_YARDS));
    text_printf(draw->out, ",%u,'');\n", between(draw, 0, 3) ? between(draw, 0, FIELD_YARDS) : 150);
}

static void add_spawn(Draw *draw, uint32_t guid)
{
    text_printf(draw->out,
                "INSERT INTO creature (guid,%s,map,position_x,position_y,spawntimesecs,"
                "wander_distance,MovementType) VALUES (%u,%u,%u",
                draw->dialect == DIALECT_AZEROTH ? "id1" : "id", guid, 1 + guid % ENTRIES,
                guid > SPAWNS - 2 ? 1U : 0U);
    text_printf(draw->out, ",%u", between(draw, 0, FIELD_YARDS));
    text_printf(draw->out, ",%u,3,9", between(draw, 0, FIELD_YARDS));
    text_printf(draw->out, ",%u);\n", between(draw, 0, 2));
    text_printf(draw->out, "INSERT INTO creature_addon (guid,path_id) VALUES (%u,%u);\n", guid,
                between(draw, 1, PATHS));
}

static void add_template(Draw *draw, uint32_t entry)
{
    static const uint32_t factions[] = {14, 14, 11, 7};
    static const char *const other_brains[] = {"", "CombatAI", "PassiveAI", "ArcherAI", "GuardAI"};
    const char *brain = entry == ENTRIES ? other_brains[between(draw, 0, 4)] : "SmartAI";
    text_printf(draw->out,
                "INSERT INTO creature_template (entry,name,minlevel,maxlevel,faction,unit_class,"
                "npcflag,AIName) VALUES (%u,'C%u',70,80,%u,2,3,'%s');\n"
                "INSERT INTO creature_text (CreatureID,GroupID,ID,Text,Type,Probability) VALUES "
                "(%u,0,0,'a',12,1),(%u,0,1,'b',12,2),(%u,1,0,'$n',12,1);\n",
                entry, entry, factions[between(draw, 0, 3)], brain, entry, entry, entry);
    text_printf(draw->out,
                "INSERT INTO creature_template_spell (CreatureID,Spell) VALUES (%u,%u);\n", entry,
                between(draw, 1, SPELLS));
    for (uint32_t id = 0; id < ROWS && entry < ENTRIES; id++)
        add_row(draw, entry, SOURCE_CREATURE, id);
}

static const char fixtures[] =
    "INSERT INTO sim_spell (id,name,cast_ms,aura_ms,harmful,damage,heal,max_range,aura_effect,"
    "summon_entry,summon_ms,mana_cost,cooldown_ms) VALUES (1,'bolt',900,0,1,300,0,25,'',0,0,500,0),"
    "(2,'mend',1500,0,0,0,400,0,'',0,0,0,4000),(3,'ward',0,3000,0,0,0,0,'',0,0,0,0),"
    "(4,'stun',0,700,1,0,0,0,'stun',0,0,0,0),(5,'net',0,1200,1,0,0,0,'root',0,0,0,0),"
    "(6,'shell',0,2500,0,0,0,0,'immune',0,0,0,0),(7,'feign',0,1500,0,0,0,0,'feign_death',0,0,0,0),"
    "(8,'taunt',0,2000,1,0,0,0,'taunt',0,0,0,0),(9,'call',500,0,0,0,0,0,'',4,4000,0,3000);\n"
    "INSERT INTO spawn_group_template VALUES (1,'Later',4),(2,'At once',0);\n"
    "INSERT INTO spawn_group VALUES (1,0,3),(2,0,4),(2,0,5);\n"
    "INSERT INTO quest_template (ID,LogTitle) VALUES (1,'Q');\n"
    "INSERT INTO creature_formations (leaderGUID,memberGUID,dist,angle,groupAI) VALUES "
    "(1,1,0,0,515),(1,2,3,90,515);\n"
    "INSERT INTO gameobject_template (entry,type,name,AIName) VALUES "
    "(1,10,'G','SmartGameObjectAI');\n"
    "INSERT INTO gameobject (guid,id,position_x,position_y,spawntimesecs,state) VALUES "
    "(1,1,20,20,2,1);\n"
    "INSERT INTO waypoint_data (id,point,position_x,position_y,delay,move_type) VALUES "
    "(1,1,5,5,0,1),(1,2,20,8,800,1),(1,3,12,25,0,0),(2,1,30,30,0,1),(2,2,75,35,300,1);\n"
    "INSERT INTO waypoints (entry,pointid,position_x,position_y) VALUES (2,1,10,30),(2,2,22,36);\n";

void random_world_sql(Text *out, uint64_t seed, Dialect dialect)
{
    Draw *draw = NEW(Draw);
    *draw = (Draw){.state = seed, .dialect = dialect, .out = out};
    catalogue_index(&draw->index, dialect);
    text_add(out, "REPLACE INTO sim_setting VALUES ('legacy','1');\n");
    text_add(out, fixtures);
    for (uint32_t entry = 1; entry <= ENTRIES; entry++)
        add_template(draw, entry);
    for (uint32_t guid = 1; guid <= SPAWNS; guid++)
        add_spawn(draw, guid);
    for (uint32_t step = 0; step < LISTS * STEPS; step++)
        add_row(draw, 1 + step / STEPS, SOURCE_LIST, step % STEPS);
    for (uint32_t id = 0; id < STEPS; id++)
        add_row(draw, 1, SOURCE_OBJECT, id);
    free(draw);
}

void random_world_commands(Text *out, uint64_t seed)
{
    static const struct {
        const char *words;
        uint32_t most; /* Of a number that follows; 0 for none. */
    } commands[] = {
        {".go creature", SPAWNS}, {".select", SPAWNS},
        {".select", SPAWNS},      {".damage", 3000},
        {".damage", 3000},        {".gm off", 0},
        {".gm off", 0},           {".gm on", 0},
        {".npc set data 1", 2},   {".cast", SPELLS},
        {".aura", SPELLS},        {".attack", 0},
        {".npc evade", 0},        {".die", 0},
        {".respawn", 0},          {".revive", 0},
        {".gossip hello", 0},     {".emote", 1},
        {".go xyz 20", 170},      {".cheat god", 0},
        {".combatstop", 0},       {".npc add temp", ENTRIES},
    };
    text_add(out, ".go creature 1\n");
    for (int i = 0; i < COMMANDS; i++) {
        uint32_t pick = below(&seed, COUNT_OF(commands));
        text_add(out, commands[pick].words);
        if (commands[pick].most)
            text_printf(out, " %u", 1 + below(&seed, commands[pick].most));
        text_printf(out, "\n.wait %u\n", below(&seed, 1500));
    }
}
