#include "ai/base/alloc.h"
#include "db/check/codes.h"
#include "db/mysql/import.h"
#include "tests/support/program.h"
#include "tests/support/rows.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <glob.h>

static uint32_t count_code(const Findings *findings, const char *code)
{
    uint32_t count = 0;
    ARRAY_EACH (finding, *findings)
        count += strcmp(finding->code, code) == 0;
    return count;
}

/* Quest flags are checked only once their table has rows. */
static Findings findings_of_patch(const char *path, Text *patch)
{
    Text error = {0};
    Database *db = tables_scratch(DIALECT_TRINITY);
    program_read_file(path, patch);
    assert_true(database_execute(db,
                                 "INSERT INTO quest_template (ID) VALUES (7); INSERT INTO "
                                 "quest_template_addon (ID) VALUES (7)",
                                 &error));
    assert_true(import_one(db, (ImportInput){path, patch->bytes, patch->length}, &error));
    Content *content = content_load(db, NULL, &error);
    Findings findings = findings_of(content);
    findings_locate(&findings, db);
    content_free(content);
    database_close(db);
    return findings;
}

static void check_broken_patch(const char *path, const Findings *findings, const char *patch)
{
    ARRAY_EACH (finding, *findings) {
        Text expected = {0};
        text_printf(&expected, "-- expect: %s %lld\n", finding->table, (long long)finding->entry);
        bool is_it = strstr(patch, expected.bytes) && strstr(path, finding->code);
        text_free(&expected);
        if (is_it) {
            assert_contains(finding->place, path);
            return;
        }
    }
    fail_msg("%s is not reported", path);
}

static void each_mistake_is_found_at_its_line_and_its_mended_twin_is_clean(void **state)
{
    (void)state;
    glob_t files;
    assert_int_equal(glob("tests/db/check/pairs/*.sql", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        Text patch = {0};
        Findings findings = findings_of_patch(path, &patch);
        if (!strstr(path, ".ok."))
            check_broken_patch(path, &findings, patch.bytes);
        else if (findings_count(&findings, SEVERITY_NOTE) != findings.count)
            fail_msg("%s is reported", path);
        findings_free(&findings);
        text_free(&patch);
    }
    globfree(&files);
}

typedef enum { TRINITY, LEGACY, AZEROTH } Kind;

#define TIMER "e1:1,1,1,1"
#define LINE_OF(entry) \
    "INSERT INTO creature_text (CreatureID, GroupID, Type) VALUES (" #entry ", 0, 12);"
#define BOTH_SCRIPTS "UPDATE creature_template SET flags_extra = 0x08000000"
#define OLD_PATH "INSERT INTO waypoints (entry, pointid) VALUES (5, 1)"
#define CONDITION(group)                                                                   \
    "INSERT INTO conditions (SourceTypeOrReferenceId, SourceGroup, SourceEntry, "          \
    "ConditionTypeOrReference, ElseGroup) VALUES (22, " #group ", 1, 36, 0), (22, " #group \
    ", 1, 36, 1)"

static const struct {
    const char *code;
    uint32_t count;
    Kind kind;
    const char *rows;
    const char *sql;
} cases[] = {
    /* Once, whoever finds it and however many rows it has. */
    {"ainame-missing", 1, TRINITY, "1/0/0 e4 a5:1; 1/0/1 e6 a5:1",
     "UPDATE creature_template SET AIName = ''"},
    {"ainame-missing", 1, AZEROTH, "1/0/0 e4 a5:1; 1/0/1 e6 a5:1",
     "UPDATE creature_template SET AIName = ''"},
    {"creature-missing", 1, TRINITY, "9/0/0 e4 a5:1; 9/0/1 e6 a5:1", ""},
    {"text-missing", 1, TRINITY, "1/0/0 e4 a1:0", ""},
    {"link-cycle", 1, TRINITY, "1/0/1 e61 a5:1 link:1", ""},
    {"event-loop", 1, TRINITY, "1/0/0 e25 a78", ""},
    {"condition-row-missing", 1, TRINITY, "1/0/0 e4 a5:1", CONDITION(0)},
    /* Lists belong to whoever runs them. */
    {"text-missing", 0, TRINITY, "1/0/0 e4 a80:100,2 t19:2; 100/9/0 a1:0", LINE_OF(2)},
    {"text-missing", 1, TRINITY, "1/0/0 e4 a80:100,2 t19:2; 100/9/0 a1:0", LINE_OF(1)},
    {"text-missing", 0, TRINITY, "1/0/0 e4 a80:100,2 t7; 100/9/0 a1:0", ""},
    {"text-missing", 0, TRINITY, "1/0/0 e4 a80:100,2; 100/9/0 a36:2; 100/9/1 a1:0", LINE_OF(2)},
    {"phase-unreachable", 0, TRINITY,
     "1/0/0 e4 a80:100,2 t10:12; 100/9/0 a22:2; 2/0/0 e4 a5:1 mask:2", ""},
    {"phase-unreachable", 1, TRINITY,
     "1/0/0 e4 a80:100,2 t10:12; 100/9/0 a22:2; 1/0/1 e4 a5:1 mask:2", ""},
    {"phase-unreachable", 0, TRINITY, "1/0/0 e4 a23:1; 1/0/1 e4 a5:1 mask:2048", ""},
    {"phase-unreachable", 1, TRINITY, "1/0/0 e4 a22:1 mask:1", ""},
    {"timer-unmatched", 0, TRINITY, "1/0/0 e4 a80:100,2; 100/9/0 a73:4; 1/0/1 e59:4 a5:1", ""},
    {"timer-unmatched", 1, TRINITY, "1/0/0 e4 a125:4,4294967295; 1/0/1 e59:4 a5:1", ""},
    {"list-missing", 1, TRINITY, "1/0/0 e4 a88:100,4294967295; 100/9/0 a5:1", ""},
    {"list-uncalled", 0, TRINITY, "1/0/0 e4 a88:100,101; 100/9/0 a5:1; 101/9/0 a5:1", ""},
    {"list-cannot-start", 1, TRINITY, "1/0/0 e4 a80:100,2; 100/9/0 a80:100", ""},
    {"list-paused-in-combat", 0, TRINITY, "1/0/0 e4 a80:100 link:1; 1/0/1 e61 a24; 100/9/0 a5:1",
     ""},
    {"invoker-missing", 1, TRINITY, "1/0/0 " TIMER " a80:100; 100/9/0 a11:5 t7", ""},
    {"invoker-missing", 0, TRINITY, "1/0/0 " TIMER " a80:100; 100/9/0 a11:5 t7; 1/0/1 e4 a5:1", ""},
    {"stored-target-missing", 0, TRINITY, "1/0/0 e4 a100:1 t19:2; 2/0/0 e4 a11:5 t12:1", ""},
    {"stored-target-missing", 1, TRINITY, "1/0/0 e4 a100:1 t19:3; 2/0/0 e4 a11:5 t12:1", ""},
    /* Messages. */
    {"data-unheard", 0, TRINITY, "1/0/0 e4 a45:1,1 t19:2; -12/0/0 e38:1,1 a5:1", ""},
    {"data-unheard", 1, TRINITY, "1/0/0 e4 a45:1,1 t10:12; -12/0/0 e4 a5:1; 2/0/0 e38:1,1 a5:1",
     ""},
    {"data-unheard", 0, TRINITY, "1/0/0 e4 a45:1,1 t19:2",
     "UPDATE creature_template SET AIName = 'RuleAI' WHERE entry = 2"},
    {"data-unheard", 0, TRINITY, "1/0/0 e38:1,1 a45:1,0", ""},
    {"data-never-sent", 0, TRINITY, "1/0/0 e38:1,1 a5:1",
     "UPDATE creature SET ScriptName = 'x' WHERE guid = 12"},
    {"data-never-sent", 1, TRINITY, "1/0/0 e38:1,1 a5:1",
     "UPDATE creature SET ScriptName = 'x', position_x = 101 WHERE guid = 12"},
    {"event-loop", 1, TRINITY, "1/0/0 e38:1,1 a73:2; 1/0/1 e59:2 a5:1 link:2; 1/0/2 e61 a45:1,1",
     ""},
    {"event-loop", 0, TRINITY, "1/0/0 e38:1,1,5,5 a73:2; 1/0/1 e59:2 a45:1,1", ""},
    /* Dialects. */
    {"chance-ignored", 0, AZEROTH, "1/0/0 e4 a5:1 link:1; 1/0/1 e61 a5:1 chance:30", ""},
    {"guid-shadows-entry", 1, TRINITY, "1/0/0 e4 a11:5; -11/0/0 e25 a5:1", BOTH_SCRIPTS},
    {"guid-shadows-entry", 0, AZEROTH, "1/0/0 e4 a11:5; -11/0/0 e25 a5:1", BOTH_SCRIPTS},
    {"guid-shadows-entry", 0, TRINITY, "1/0/0 e4 a91:7; -11/0/0 e25 a5:1", ""},
    {"id-retired", 0, LEGACY, "1/0/0 e4 a18:2", ""},
    {"id-retired", 0, AZEROTH, "1/0/0 e4 a18:2", ""},
    {"path-missing", 1, TRINITY, "1/0/0 e40:1,5 a5:1", OLD_PATH},
    {"path-missing", 0, LEGACY, "1/0/0 e40:1,5 a5:1", OLD_PATH},
    {"path-missing", 1, AZEROTH, "1/0/0 e40:2,5 a5:1", OLD_PATH},
    {"path-missing", 1, AZEROTH, "1/0/0 e4 a232:5", OLD_PATH},
    {"repeat-zero", 1, AZEROTH, "1/0/0 e9:0,0,0,0,5,30 a5:1", ""},
    /* The loader's limits. */
    {"min-above-max", 4, TRINITY,
     "1/0/0 e38:1,1,9,1 a5:1; 1/0/1 e4 a88:9,1; 1/0/2 e4 a31:3,1; 100/9/0 e0:9,1 a5:1", ""},
    {"min-above-max", 4, TRINITY,
     "1/0/0 e13:9,1 a5:1; 1/0/1 e4 a67:1,1,1,9,1; 1/0/2 e32:9,1 a5:1; 1/0/3 e74:9,1,9,1 "
     "a5:1",
     ""},
    {"bad-value", 4, TRINITY,
     "1/0/0 e77:0,1 a5:1; 1/0/1 e4 a56:1,0; 1/0/2 e4 a5:1 t21; 1/0/3 e4 a8:3", ""},
    {"creature-missing", 2, TRINITY, "1/0/0 e4 a5:1 t19:9; 1/0/1 e4 a5:1 t10:12,3", ""},
    /* Notes. */
    {"once-with-repeat", 1, TRINITY, "1/0/0 " TIMER " a5:1 flags:1", ""},
    {"unused-param", 1, TRINITY, "1/0/0 e4 a5:1,7", ""},
    {"phase-survives-evade", 1, TRINITY, "1/0/0 e2:0,50 a22:1; 1/0/1 e4 a5:1 mask:1", ""},
    {"phase-survives-evade", 0, AZEROTH, "1/0/0 e2:0,50 a22:1; 1/0/1 e4 a5:1 mask:1", ""},
    {"script-unknown", 1, TRINITY, "", "UPDATE creature_template SET ScriptName = 'x'"},
    {"ainame-unknown", 1, TRINITY, "", "UPDATE creature_template SET AIName = 'smartai'"},
};

static void rules_follow_lists_messages_and_dialects(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        DatabaseOptions options = {cases[i].kind == AZEROTH ? DIALECT_AZEROTH : DIALECT_TRINITY,
                                   .legacy = cases[i].kind == LEGACY};
        Content *content = rows_load(options, cases[i].sql, cases[i].rows);
        Findings findings = findings_of(content);
        uint32_t count = count_code(&findings, cases[i].code);
        if (count != cases[i].count)
            fail_msg("%u of %s, not %u, in: %s", count, cases[i].code, cases[i].count,
                     cases[i].rows);
        findings_free(&findings);
        content_free(content);
    }
}

static void an_entry_brings_its_spawns_and_the_lists_that_it_calls(void **state)
{
    (void)state;
    Content *content = rows_load((DatabaseOptions){0}, "",
                                 "1/0/0 e4 a80:700,2 t19:3; 700/9/0 a5:1 link:9; -11/0/0 e4 "
                                 "a5:1 link:9; 2/0/0 e4 a5:1 link:9");
    Findings findings = findings_of(content);
    assert_int_equal(findings.count, 3);
    findings_keep_about(&findings, content, &(int32_t){1}, 1);
    assert_int_equal(findings.count, 2);
    assert_int_equal(findings.items[0].entry, -11);
    assert_int_equal(findings.items[1].entry, 700);
    findings_free(&findings);
    content_free(content);
}

static void the_page_of_codes_is_current(void **state)
{
    (void)state;
    Text page = {0}, current = {0};
    program_read_file("docs/codes.md", &page);
    finding_codes_reference(&current);
    if (strcmp(text_string(&page), text_string(&current)) != 0)
        fail_msg("Run: build/npcsim check --codes > docs/codes.md");
    text_free(&page);
    text_free(&current);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_found_at_its_line_and_its_mended_twin_is_clean),
        cmocka_unit_test(rules_follow_lists_messages_and_dialects),
        cmocka_unit_test(an_entry_brings_its_spawns_and_the_lists_that_it_calls),
        cmocka_unit_test(the_page_of_codes_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
