#include "tests/support/crowd.h"

#include <math.h>

static const char creatures[] =
    "INSERT INTO creature_template (entry,name,minlevel,maxlevel,faction,unit_class,AIName,"
    "HealthModifier) VALUES (1,'Raider',10,10,14,1,'SmartAI',1000000),"
    "(2,'Defender',10,10,11,1,'SmartAI',1000000);"
    "INSERT INTO creature_text (CreatureID,GroupID,Text,Type,Probability) "
    "SELECT entry,0,'Quiet today.',12,100 FROM creature_template UNION ALL "
    "SELECT entry,1,'To arms!',12,100 FROM creature_template;"
    "INSERT INTO smart_scripts (entryorguid,id,event_type,event_flags,event_param1,event_param2,"
    "event_param3,event_param4,action_type,action_param1,target_type,comment) "
    "SELECT entry, r.*, '' FROM creature_template, (VALUES (0,1,0,30000,60000,30000,60000,1,0,1),"
    "(1,0,0,3000,5000,3000,5000,11,133,2),(2,2,1,0,30,0,0,11,8599,1),(3,4,0,0,0,0,0,1,1,1)) AS r;";

/* Creature n is the ith of its map. `together` of them, of different entries, share a grid point.
 */
static void add_spawns(Text *sql, Crowd crowd, uint32_t first, uint32_t count, uint32_t together,
                       int corner)
{
    uint32_t side = (uint32_t)sqrt((double)count / crowd.maps / together) + 1;
    if (count == 0)
        return;
    text_printf(
        sql,
        "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT %u),"
        "placed AS (SELECT n, n %% %u AS second, n / %u %% %u AS map, n / %u / %u AS i FROM "
        "numbers) "
        "INSERT INTO creature (guid,id,map,position_x,position_y,wander_distance,MovementType) "
        "SELECT n + %u, 1 + second, map, %d + i %% %u * %u + second * 2, %d + i / %u * %u, "
        "5 * (i %% 10 * 10 < %u), i %% 10 * 10 < %u FROM placed;",
        count, together, together, crowd.maps, together, crowd.maps, first, corner, side,
        crowd.spacing_yards, corner, side, crowd.spacing_yards,
        together == 1 ? crowd.wandering_percent : 0, together == 1 ? crowd.wandering_percent : 0);
}

bool crowd_fill(Database *db, Crowd crowd, Text *error)
{
    uint32_t fighting = crowd.creatures / 100 * crowd.fighting_percent;
    Text sql = {0};
    text_printf(&sql, "BEGIN; %s", creatures);
    add_spawns(&sql, crowd, 1, crowd.creatures - fighting, 1, -9000);
    add_spawns(&sql, crowd, 1 + crowd.creatures - fighting, fighting, 2, 5000);
    text_add(&sql, "COMMIT;");
    bool filled = database_execute(db, text_string(&sql), error);
    text_free(&sql);
    return filled;
}
