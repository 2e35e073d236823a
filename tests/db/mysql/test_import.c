#include "db/origin.h"
#include "tests/support/patches.h"
#include "tests/support/test.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

static void repeat(Text *text, const char *part, int count)
{
    while (count--)
        text_add(text, part);
}

static void an_error_names_its_line_and_text_and_changes_nothing(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    assert_string_equal(
        patch_try(db, "DELETE FROM creature; COMMIT; -- a\n/* b\n*/ INSERT INTO creature (guid, "
                      "map) VALUES\n(1, 0),\n(2, -5);"),
        "patch.sql:5: -5 is out of range for creature.map (SMALLINT UNSIGNED)\n    (2, -5)");
    assert_rows(db, "SELECT count(*) FROM creature; SELECT count(*) FROM sim_origin", "4;0");
    database_close(db);
}

static void typing_mistakes_are_explained(void **state)
{
    (void)state;
    patch_check_cases((PatchCase[]){
        {"DELETE FROM creature\nDELETE FROM creature", NULL,
         ":2: expected the end of the statement, found DELETE; check the ';'"},
        {"INSERT INTO creature (guid) VALUES\n(1)\n(2)", NULL, ":3: expected ',' between two rows"},
        {"INSERT INTO creature (guid) VALUES\n(1),\n\n;", NULL,
         ":2: expected '(', but the statement ends"},
        {"INSERT INTO creature (guid) VALUES (1);\n(2);", NULL, ":2: expected a statement"},
        {"\nUPDATE creature SET\nScriptName = 'a;\n\n", NULL,
         ":3: a quote here, or before here, is never closed"},
        {"\n/* a", NULL, ":2: this comment is never closed"},
        {"UPDATE creature SET ScriptName = ‘a’", NULL, "straight quotes"},
        {"DELETE FROM npc_text WHERE ID = 1\nDELETE FROM creature", NULL,
         ":2: expected the end of the statement, found DELETE"},
        {"CALL p()", NULL, ":1: stored procedures"},
        {0}});
}

static void assert_reads_as(const char *bytes, size_t length, const char *expected)
{
    Database *db = patch_seeded_world();
    assert_string_equal(patch_try_input(db, (ImportInput){"p", bytes, length}, false), "");
    assert_rows(db, "SELECT DISTINCT Text FROM creature_text", expected);
    database_close(db);
}

static void encodings_and_line_ends_do_not_change_the_result(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "\xEF\xBB\xBF-- c\r\nUPDATE creature_text SET Text = 'é\r\n€'\r\n\x1A",
        "-- c\rUPDATE\xC2\xA0"
        "creature_text SET Text = 'é\r€'\r",
        "-- c\nUPDATE creature_text SET Text = '\xE9\n\x80'"};
    for (size_t i = 0; i < 3; i++)
        assert_reads_as(texts[i], strlen(texts[i]), "é\n€");

    static const uint16_t wide[] = u"\uFEFFUPDATE creature_text SET Text = 'é\r\n\U0001F43A'";
    char bytes[sizeof wide];
    for (size_t big = 0; big < 2; big++) {
        for (size_t i = 0; i < sizeof wide; i++)
            bytes[i] = (char)(wide[i / 2] >> (i % 2 == big ? 0 : 8));
        assert_reads_as(bytes, sizeof bytes - 2, "é\n\U0001F43A");
        assert_reads_as(bytes + 2, sizeof bytes - 4, "é\n\U0001F43A");
    }
}

static void text_that_spans_many_reads_arrives_whole(void **state)
{
    (void)state;
    Text sql = {0};
    repeat(&sql, "--don't;\r\n", 250000);
    text_add(&sql, "UPDATE creature_text SET Text = '");
    repeat(&sql, "€;\r\n''", 300000);
    text_add(&sql, "' WHERE ID = 1");
    Database *db = patch_seeded_world();
    patch_apply(db, sql.bytes);
    assert_rows(db,
                "SELECT length(Text), replace(Text, '€;' || char(10) || '''', '') FROM "
                "creature_text WHERE ID = 1;"
                "SELECT line FROM sim_origin",
                "1200000|;250001");
    text_free(&sql);
    database_close(db);
}

static void gzip_is_read_and_a_cut_off_file_is_refused(void **state)
{
    (void)state;
    gzFile file = gzopen("p.sql.gz", "wb");
    gzputs(file, "DELETE FROM creature LIMIT 1;");
    gzclose(file);
    Database *db = patch_seeded_world();
    assert_string_equal(patch_try_input(db, (ImportInput){.name = "p.sql.gz"}, false), "");
    assert_int_equal(truncate("p.sql.gz", 44), 0);
    assert_string_equal(patch_try_input(db, (ImportInput){.name = "p.sql.gz"}, false),
                        "p.sql.gz: the gzip data is cut off or damaged");
    assert_rows(db, "SELECT count(*) FROM creature", "3");
    database_close(db);
}

static void deep_nesting_is_refused_and_long_chains_are_not(void **state)
{
    (void)state;
    static const char *const openings[] = {"(",        "-",      "NOT ",  "ABS(",
                                           "(SELECT ", "1 IN (", "@a := "};
    Database *db = patch_seeded_world();
    Text sql = {0};
    for (size_t i = 0; i < 7; i++) {
        text_truncate(&sql, 0);
        text_add(&sql, "UPDATE creature SET map = ");
        repeat(&sql, openings[i], 5000);
        assert_contains(patch_try(db, sql.bytes), "nested more than 200 deep");
    }
    text_truncate(&sql, 0);
    text_add(&sql, "DELETE FROM creature WHERE (guid = 10)");
    repeat(&sql, " OR (guid = 12 AND id = 2)", 1500);
    patch_apply(db, sql.bytes);
    assert_rows(db, "SELECT guid FROM creature", "11;13");
    repeat(&sql, " OR 1", 250000);
    assert_contains(patch_try(db, sql.bytes), "more than 250000 values");
    text_free(&sql);
    database_close(db);
}

static const char *origin(Database *db, const char *table, const char *key)
{
    static Text place;
    text_truncate(&place, 0);
    origin_find(db, table, key, &place);
    return text_string(&place);
}

static void a_patch_keeps_its_rows_lines_and_a_dump_does_not(void **state)
{
    (void)state;
    Database *db = patch_seeded_world();
    patch_apply(db,
                "INSERT INTO creature_text (CreatureID, ID) VALUES\n(50, 0),\n(5, 1),\n(5, 0);\n"
                "UPDATE creature SET map = 1 WHERE guid = 11");
    assert_string_equal(origin(db, "creature_text", "5,0,0"), "patch.sql:4");
    assert_string_equal(origin(db, "creature_text", "5"), "patch.sql:3");
    assert_string_equal(origin(db, "creature", "11"), "patch.sql:5");
    assert_string_equal(origin(db, "creature", "1"), "");

    Text sql = {0};
    text_add(&sql, "REPLACE INTO creature (guid) VALUES (11)");
    repeat(&sql, ",(0)", ORIGIN_MAX_ROWS);
    assert_string_equal(patch_try_input(db, (ImportInput){"dump", sql.bytes, sql.length}, false),
                        "");
    assert_rows(db, "SELECT DISTINCT table_name FROM sim_origin", "creature_text");
    text_free(&sql);
    database_close(db);
}

static void die_now(void *context, uint64_t done, uint64_t size)
{
    (void)context, (void)done, (void)size;
    raise(SIGKILL);
}

static void a_killed_import_loses_only_its_unfinished_file(void **state)
{
    (void)state;
    Text error = {0};
    pid_t child = fork();
    if (child == 0) {
        Database *db = database_create("killed.db", (DatabaseOptions){0}, &error);
        patch_apply(db, "INSERT INTO creature (guid) VALUES (1), (2)");
        /* A tiny cache makes the unfinished file's pages reach the disk. */
        database_execute(db, "PRAGMA cache_size = 1", &error);
        const char *sql = "REPLACE INTO creature_text (CreatureID, Text) SELECT guid, REPEAT('x', "
                          "900000) FROM creature;";
        importer_run(importer_new(db, (ImportOptions){.on_progress = die_now}),
                     (ImportInput){"p", sql, strlen(sql)}, &error);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    Database *db = database_open("killed.db", &error);
    assert_rows(
        db, "PRAGMA integrity_check; SELECT guid FROM creature; SELECT count(*) FROM creature_text",
        "ok;1;2;0");
    database_close(db);
}

/* Each truncation and each dropped byte, of text that uses most of the grammar. */
static void damaged_text_fails_cleanly_or_imports(void **state)
{
    (void)state;
    static const char sample[] = "SET @a:=0x1|~2,@b=(SELECT MAX(id) FROM creature);INSERT "
                                 "creature(guid,id) SELECT guid,1 FROM "
                                 "creature UNION SELECT 1,2 ON DUPLICATE KEY UPDATE "
                                 "id=VALUES(id);UPDATE creature c JOIN creature "
                                 "d USING(id) SET c.map=IF(d.id IN(1,2),CASE 1 WHEN 1 THEN 2 "
                                 "END,CAST('1' AS SIGNED));DELETE FROM "
                                 "creature WHERE(id,map)=(1,2) ORDER BY id LIMIT 1;CREATE "
                                 "TEMPORARY TABLE t(a INT DEFAULT 1);";
    Database *db = patch_seeded_world();
    patch_apply(db, sample);
    for (int i = 0; i < (int)strlen(sample); i++) {
        for (int keep_rest = 0; keep_rest < 2; keep_rest++) {
            Text sql = {0};
            text_printf(&sql, "%.*s%s", i, sample, keep_rest ? sample + i + 1 : "");
            const char *error = patch_try(db, text_string(&sql));
            assert_true(!*error || strncmp(error, "patch.sql:1: ", 13) == 0);
            text_free(&sql);
        }
    }
    database_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_names_its_line_and_text_and_changes_nothing),
        cmocka_unit_test(typing_mistakes_are_explained),
        cmocka_unit_test(encodings_and_line_ends_do_not_change_the_result),
        cmocka_unit_test(text_that_spans_many_reads_arrives_whole),
        cmocka_unit_test(gzip_is_read_and_a_cut_off_file_is_refused),
        cmocka_unit_test(deep_nesting_is_refused_and_long_chains_are_not),
        cmocka_unit_test(a_patch_keeps_its_rows_lines_and_a_dump_does_not),
        cmocka_unit_test(a_killed_import_loses_only_its_unfinished_file),
        cmocka_unit_test(damaged_text_fails_cleanly_or_imports),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
