/* Where a case has a result, it is what MariaDB 10.11 leaves after the same text. */
#include "tests/support/patches.h"
#include "tests/support/test.h"

#define SPAWNS "SELECT guid, id, map FROM creature"
#define GUIDS "SELECT guid FROM creature NOT INDEXED"
#define MAPS "SELECT map FROM creature"

static void insert_takes_every_form(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"insert creature (guid, id) value (1, DEFAULT)", SPAWNS " LIMIT 1", "1|0|0"},
        {"INSERT INTO creature SET guid = 1, id = guid + 1", SPAWNS " LIMIT 1", "1|2|0"},
        {"INSERT INTO creature_queststarter VALUES (1, 2)", "SELECT * FROM creature_queststarter",
         "1|2"},
        {"INSERT INTO creature (guid) SELECT guid + 10 FROM creature", GUIDS,
         "10;11;12;13;20;21;22;23"},
        {"INSERT INTO creature (guid) SELECT 1 AS g UNION SELECT 2 UNION SELECT 3 ORDER BY g DESC "
         "LIMIT 2",
         GUIDS " LIMIT 2", "2;3"},
        {"TRUNCATE creature; INSERT INTO creature (guid) VALUES (0), (50), (NULL)", GUIDS,
         "1;50;51"},
        {"INSERT INTO creature (guid, id) VALUES (1, 2, 3)", NULL, "3 values for 2 columns"},
        {"INSERT INTO creature (guid, guid) VALUES (1, 2)", NULL, "named twice"},
        {"INSERT INTO smart_scripts (entryorguid) VALUES (1)", NULL, "comment has no default"},
        {0}});
}

static void a_duplicate_key_fails_unless_the_statement_provides_for_it(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"INSERT INTO creature (guid) VALUES (1), (10)", NULL,
         "creature already has a row with guid 10"},
        {"INSERT IGNORE INTO creature (guid, id) VALUES (1, -1), (10, 5)", SPAWNS " LIMIT 2",
         "1|0|0;10|1|0"},
        {"REPLACE INTO creature (guid, map) VALUES (10, 5)", SPAWNS " LIMIT 1", "10|0|5"},
        {"INSERT INTO creature (guid, id) VALUES (1, 1), (10, 5), (1, 7) "
         "ON DUPLICATE KEY UPDATE map = VALUES(id) + 1, id = map * 2",
         SPAWNS " LIMIT 2", "1|16|8;10|12|6"},
        {"INSERT INTO creature (guid, id) SELECT entry + 9, npcflag FROM creature_template t "
         "ON DUPLICATE KEY UPDATE map = t.npcflag",
         MAPS, "3;0;130;0"},
        {"INSERT INTO creature (guid) VALUES (1) ON DUPLICATE KEY UPDATE nope = 1", NULL,
         "no column nope"},
        {0}});
}

static void update_assigns_from_left_to_right_and_row_by_row(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"UPDATE creature SET id = id + 1, map = id * 2", MAPS, "4;4;6;20"},
        {"UPDATE creature_text SET ID = ID + 1", NULL, "duplicate key"},
        {"UPDATE creature_text SET ID = ID + 1 ORDER BY ID DESC", "SELECT ID FROM creature_text",
         "1;2;1"},
        {"SET @n = 0; UPDATE creature SET map = (@n := @n + 1) ORDER BY position_x LIMIT 3", MAPS,
         "0;3;1;2"},
        {0}});
}

static void joins_change_each_matched_row_once(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"UPDATE creature c JOIN creature_template t ON t.entry = c.id SET c.map = t.npcflag, "
         "t.faction = t.faction + 1",
         MAPS "; SELECT faction FROM creature_template", "3;3;0;0;1;1;0"},
        {"UPDATE creature JOIN (SELECT id, COUNT(*) n FROM creature GROUP BY id HAVING n > 1) x "
         "USING (id) SET map = n",
         MAPS, "2;2;0;0"},
        {"DELETE c FROM creature c LEFT JOIN creature_template t ON id = entry WHERE entry IS NULL",
         GUIDS, "10;11;12"},
        {"DELETE FROM c, t USING creature c, creature_template t WHERE id = entry",
         GUIDS "; SELECT entry FROM creature_template", "13;3"},
        {"DELETE FROM creature ORDER BY guid DESC LIMIT 3", GUIDS, "10"},
        {"INSERT INTO creature_summon_groups (entry) VALUES (5), (5); DELETE FROM "
         "creature_summon_groups LIMIT 1",
         "SELECT entry FROM creature_summon_groups", "5"},
        {"UPDATE creature, creature_template SET npcflag = 1", NULL, "npcflag is ambiguous"},
        {0}});
}

static void variables_ignore_case_and_one_set_reads_before_it_writes(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"SET @a := 1; SET @A = 5, @b = @a + 1; UPDATE creature SET map = @B * 10 + @a",
         MAPS " LIMIT 1", "25"},
        {"SET @g = 0; INSERT INTO creature (guid, id) VALUES (@g := @g + 1, @g), (@g := @g + 1, @g "
         "* 2)",
         SPAWNS " LIMIT 2", "1|1|0;2|4|0"},
        {"SELECT MAX(guid), MIN(guid) INTO @a, @b FROM creature; UPDATE creature SET map = @a + @b",
         MAPS " LIMIT 1", "23"},
        {"SELECT @a := MAX(guid) FROM creature; DELETE FROM creature WHERE guid < @a", GUIDS, "13"},
        {"DELETE FROM creature WHERE guid > @unset", GUIDS, "10;11;12;13"},
        {0}});
}

static void transactions_commit_and_roll_back(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"START TRANSACTION; DELETE FROM creature; ROLLBACK; DELETE FROM creature LIMIT 1", GUIDS,
         "11;12;13"},
        {"BEGIN; DELETE FROM creature LIMIT 2; SAVEPOINT a; DELETE FROM creature; ROLLBACK TO a; "
         "COMMIT",
         GUIDS, "12;13"},
        {"SET autocommit = 0; DELETE FROM creature LIMIT 3; COMMIT; DELETE FROM creature", GUIDS,
         "13"},
        {"SET autocommit = 0; LOCK TABLES creature WRITE; DELETE FROM creature; UNLOCK TABLES",
         GUIDS, ""},
        {0}});
    Database *db = patch_seeded_world();
    patch_apply(db, "\nBEGIN;\nDELETE FROM creature;");
    assert_contains(patch_notes(), "patch.sql:2: this transaction has no COMMIT");
    assert_rows(db, "SELECT count(*) FROM creature", "4");
    database_close(db);
}

static void a_dump_empties_the_table_and_gives_its_own_column_order(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"/*M!999999\\- enable the sandbox mode */\n"
         "/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;\n"
         "CREATE DATABASE IF NOT EXISTS `w`;\nUSE w\nDROP TABLE IF EXISTS `creature`;\n"
         "CREATE TABLE `creature` (`map` int COMMENT 'a, b', `own` enum('x','y'), `guid` int, "
         "PRIMARY KEY (`guid`)) ENGINE=InnoDB;\n"
         "LOCK TABLES `creature` WRITE;\n/*!40000 ALTER TABLE `creature` DISABLE KEYS */;\n"
         "INSERT INTO `creature` VALUES (530,'x',0),(-1,'y',7);\nUNLOCK TABLES;\n"
         "DELIMITER ;;\n/*!50003 CREATE*/ /*!50003 TRIGGER t BEFORE INSERT ON creature FOR EACH "
         "ROW BEGIN DELETE FROM creature; END */;;\nDELIMITER ;\n"
         "/*!40101 SET SQL_MODE=IFNULL(@OLD_SQL_MODE, '') */;",
         SPAWNS, "0|0|530;7|0|0"},
        {"SET @o = @@sql_mode, sql_mode = ''; SET sql_mode = @o; UPDATE creature SET map = -1",
         NULL, "out of range"},
        {"DELIMITER //\nDELETE FROM creature LIMIT 1; DELETE FROM creature LIMIT 1//", GUIDS,
         "12;13"},
        {0}});
}

static void working_tables_last_for_the_file(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"CREATE TEMPORARY TABLE t AS SELECT * FROM creature_template WHERE entry = 1;"
         "UPDATE t SET entry = 9; INSERT INTO creature_template SELECT * FROM t",
         "SELECT name, scale FROM creature_template WHERE entry = 9; SELECT * FROM "
         "temp.sqlite_master",
         "Wolf|1.1"},
        {"CREATE TABLE t LIKE creature; INSERT INTO t (id) VALUES (4); INSERT INTO creature SELECT "
         "* FROM t; DROP TABLE t",
         SPAWNS " LIMIT 1", "1|4|0"},
        {"CREATE TEMPORARY TABLE t (a INT NOT NULL, b INT DEFAULT 8, PRIMARY KEY (a));"
         "INSERT INTO t (a) VALUES (2); UPDATE creature JOIN t ON a = id SET map = b",
         MAPS, "0;0;8;0"},
        {0}});
}

static void what_needs_a_table_that_is_not_kept_is_skipped(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    const char *sql = "DELETE FROM npc_text; INSERT INTO npc_text VALUES ('a;b');\n"
                      "DELETE FROM creature WHERE guid NOT IN (SELECT guid FROM pool_creature);\n"
                      "SET @t = (SELECT MAX(ID) FROM npc_text), @one = 1;\n"
                      "UPDATE creature SET id = @t; UPDATE creature SET map = @one";
    Importer *importer = importer_new(db, (ImportOptions){0});
    Text error = {0};
    assert_true(importer_run(importer, (ImportInput){"p", sql, strlen(sql)}, &error));
    const ImportReport *report = importer_report(importer);
    assert_int_equal(report->skipped.count, 2);
    assert_string_equal(report->skipped.items[0].table, "npc_text");
    assert_int_equal(report->skipped.items[0].statements, 3);
    assert_int_equal(report->updated, 4);
    importer_free(importer);
    assert_rows(db, SPAWNS, "10|1|1;11|1|1;12|2|1;13|9|1");
    patch_apply(db, sql);
    assert_contains(patch_notes(), "patch.sql:2: skipped a statement: it reads pool_creature");
    assert_contains(patch_notes(), "patch.sql:4: skipped a statement: @t comes from");
    database_close(db);
}

static void older_columns_are_mapped_with_a_note(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"DELETE FROM creature_text WHERE entry = 1", "SELECT CreatureID FROM creature_text", "2"},
        {"INSERT INTO creature (guid, DeathState, spawndist) VALUES (1, 0, 5)",
         "SELECT wander_distance FROM creature LIMIT 1", "5.0"},
        {"UPDATE creature_template SET faction_A = 14, faction_H = mindmg + 1, spell2 = 133, "
         "InhabitType = InhabitType | 4 WHERE entry = 1",
         "SELECT faction FROM creature_template LIMIT 1; SELECT CreatureID, \"Index\", Spell FROM "
         "creature_template_spell; SELECT Flight FROM creature_template_movement",
         "14;1|1|133;1"},
        {"INSERT INTO creature_addon VALUES (10, 0, 0, 0x02000008, 258, 0, '')",
         "SELECT StandState, AnimTier, SheathState, PvPFlags FROM creature_addon", "8|2|2|1"},
        {"INSERT INTO smart_scripts VALUES (1,0,0,0,4,0,100,0, 0,0,0,9, 11,133,0,0,0,0,0, 2,0,0,7, "
         "1.5,0,0,0,'c')",
         "SELECT event_param4, action_type, target_param3, target_x FROM smart_scripts",
         "9|11|7|1.5"},
        {"UPDATE creature SET spawntimesec = 1", NULL, "creature has no column spawntimesec"},
        {0}});
    Database *db = patch_seeded_world();
    patch_apply(db, "UPDATE creature\nSET spawndist = 1; UPDATE creature SET spawndist = 2");
    assert_string_equal(
        patch_notes(),
        "patch.sql:2: creature.spawndist is now wander_distance; its values go there\n");
    database_close(db);
}

static Dialect detect(const char *sql)
{
    return import_detect_dialect((ImportInput){"p", sql, strlen(sql)});
}

static const char wrapped_update[] =
    "DELIMITER //\nCREATE PROCEDURE updateDb ()\nproc:BEGIN DECLARE OK INT; IF OK THEN LEAVE proc; "
    "END IF;\n"
    "-- START UPDATING QUERIES\nINSERT INTO creature (guid, id) VALUES (1, 7);\n"
    "-- END UPDATING QUERIES\nCOMMIT;\nEND //\nDELIMITER ;\nCALL updateDb();";

static void a_patch_of_the_other_dialect_is_told_so(void **state)
{
    (void)state;
    Database *trinity = tables_scratch(DIALECT_TRINITY);
    Database *azeroth = tables_scratch(DIALECT_AZEROTH);
    assert_contains(patch_try(trinity, "UPDATE smart_scripts SET event_param6 = 1"),
                    "a patch for AzerothCore");
    assert_contains(patch_try(trinity, wrapped_update), "a patch for AzerothCore");
    assert_contains(patch_try(azeroth, "DELETE FROM creature WHERE id = 1"),
                    "a patch for TrinityCore");
    patch_apply(azeroth, wrapped_update);
    assert_rows(azeroth, "SELECT id1 FROM creature; SELECT line FROM sim_origin", "7;5");
    assert_int_equal(detect("DELETE FROM creature WHERE id1 = 1"), DIALECT_AZEROTH);
    assert_int_equal(
        detect("INSERT INTO smart_scripts SET entryorguid = 1, action_type = 205, comment = ''"),
        DIALECT_AZEROTH);
    assert_int_equal(detect("-- DB update 2024_06_06_01 -> 2024_06_07_00\n"), DIALECT_AZEROTH);
    assert_int_equal(detect("DELETE FROM creature WHERE id = 1"), DIALECT_TRINITY);
    database_close(trinity);
    database_close(azeroth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(insert_takes_every_form),
        cmocka_unit_test(a_duplicate_key_fails_unless_the_statement_provides_for_it),
        cmocka_unit_test(update_assigns_from_left_to_right_and_row_by_row),
        cmocka_unit_test(joins_change_each_matched_row_once),
        cmocka_unit_test(variables_ignore_case_and_one_set_reads_before_it_writes),
        cmocka_unit_test(transactions_commit_and_roll_back),
        cmocka_unit_test(a_dump_empties_the_table_and_gives_its_own_column_order),
        cmocka_unit_test(working_tables_last_for_the_file),
        cmocka_unit_test(what_needs_a_table_that_is_not_kept_is_skipped),
        cmocka_unit_test(older_columns_are_mapped_with_a_note),
        cmocka_unit_test(a_patch_of_the_other_dialect_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
