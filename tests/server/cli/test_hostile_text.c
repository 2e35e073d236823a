/* Escape sequences and invalid UTF-8 go into every text of the demo world, and into file names,
   patches and options. None may come out of any command. */
#include "ai/base/alloc.h"
#include "tests/support/clean.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#define POISON "\x1b]0\a\x1b[2J\xc2\x9b\xff\xe2\x82~"
/* The same, then a quote, a line feed and a backslash. */
#define POISON_HEX "1b5d30071b5b324ac29bffe2827e220a5c"
#define SHOWN "\xef\xbf\xbd"

static const char scenario[] = POISON ".gm";
static const char world[] = POISON ".db";
static const char patch_file[] = POISON ".sql";

/* Each round poisons more, since a creature whose AI is broken shows less of the rest. */
#define GRAMMAR                                                                         \
    "('type', 'event', 'kind', 'history', 'guard', 'actions', 'argument', 'on_enter', " \
    "'on_execute', 'on_exit')"
#define AI_NAMES "('AIName', 'ScriptName')"
static const char *const rounds[] = {
    "c.name NOT IN " GRAMMAR " AND c.name NOT IN " AI_NAMES
    " AND t.name NOT GLOB 'brain_*' AND t.name NOT GLOB 'goap_*' AND t.name != 'sim_setting'",
    "c.name NOT IN " AI_NAMES " AND t.name != 'sim_setting'",
    "c.name IN " AI_NAMES,
};

static void poison_columns(Database *db, const char *which)
{
    Text sql = {0};
    Text error = {0};
    text_printf(&sql,
                "SELECT printf('UPDATE %%s SET \"%%s\" = \"%%s\" || %%s WHERE length(\"%%s\")', "
                "t.name, c.name, c.name, 'CAST(x''" POISON_HEX
                "'' AS TEXT)', c.name) FROM sqlite_schema "
                "AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND (c.type GLOB "
                "'*TEXT' OR c.type GLOB '*CHAR*') AND %s",
                which);
    database_execute(db, tables_query(db, sql.bytes), &error);
    assert_string_equal(text_string(&error), "");
    text_free(&sql);
}

static void write_tour(Database *db)
{
    Text tour = {0};
    text_add(&tour, tables_query(db, "SELECT '.go creature ' || min(guid) || ';.step 1s;.gossip "
                                     "hello;.near;.npc near;.gm off;.damage 1;.step 2s;.npc info;"
                                     ".why;.debug threat;.expect say 99;.gm on' "
                                     "FROM creature GROUP BY id"));
    text_add(&tour, ";.problems all;.server info;.lookup creature a;.lookup quest e;.lookup spell "
                    "e;.sql SELECT name FROM creature_template;.sql " POISON ";" POISON ";." POISON
                    ";.npc say " POISON ";.character name " POISON ";");
    for (char *end = strchr(tour.bytes, ';'); end; end = strchr(end, ';'))
        *end = '\n';
    tables_write_file(scenario, tour.bytes, tour.length);
    text_free(&tour);
}

/* `trace` is what the poison becomes, so that a command which shows none of it cannot pass. */
static void expect_clean(Outcome outcome, const char *trace)
{
    assert_in_range(outcome.status, 0, 2);
    assert_true(clean_text(outcome.out));
    assert_true(clean_text(outcome.err));
    if (!strstr(outcome.err, trace))
        assert_contains(outcome.out, trace);
}

static void expect_clean_json(Outcome outcome)
{
    expect_clean(outcome, "\\u001b[2J");
    assert_true(clean_json_lines(outcome.out));
}

static void no_text_of_a_world_reaches_a_terminal_or_breaks_json(void **state)
{
    (void)state;
    Text error = {0};
    Database *db = database_create("w.db", (DatabaseOptions){.legacy = true, .demo = true}, &error);
    write_tour(db);
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        poison_columns(db, rounds[i]);
        expect_clean(NPCSIM("", "run", "w.db", scenario), SHOWN);
        expect_clean_json(NPCSIM("", "run", "w.db", scenario, "--json"));
        expect_clean(NPCSIM("", "test", "w.db", scenario, "--coverage"), SHOWN);
        expect_clean(NPCSIM("", "export", "w.db", "9520", "--full"), "1B5B324A");
        expect_clean(NPCSIM("", "explain", "w.db", "--all"), SHOWN);
        if (i == 0)
            continue;
        expect_clean(NPCSIM("", "check", "w.db"), SHOWN);
        expect_clean_json(NPCSIM("", "check", "w.db", "--json"));
    }
    database_close(db);
}

static void no_argument_or_file_reaches_a_terminal(void **state)
{
    (void)state;
    static const char *const commands[] = {"import", "export", "run",   "try",     "test",
                                           "check",  "plan",   "serve", "explain", POISON};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_clean(NPCSIM("", commands[i], ("--" POISON)), SHOWN);
    expect_clean(NPCSIM("", "check", POISON), SHOWN);
    expect_clean(NPCSIM("", "init", world), SHOWN);
    expect_clean(NPCSIM("", "run", world, "-", "--scripts", POISON), SHOWN);
    expect_clean(NPCSIM("DELETE FROM creature WHERE `" POISON "`;", "import", world, "-"), SHOWN);
    expect_clean(NPCSIM("DELETE FROM `" POISON "`;", "import", world, "-"), SHOWN);
    const char patch[] = "INSERT INTO smart_scripts (entryorguid, event_type, action_type, comment)"
                         " VALUES (5, 4, 1, '\x1b[2J - \x1b[2J');";
    tables_write_file(patch_file, patch, strlen(patch));
    expect_clean(NPCSIM("", "try", patch_file), SHOWN);
    expect_clean_json(
        NPCSIM("{\"start\": {}, \"goal\": {\"a\": true}, \"actions\": [{\"name\": "
               "\"\\u001b[2J\\n\", \"pre\": {}, \"effects\": {\"a\": true}, \"cost\": 1}]}",
               "plan", "-"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_of_a_world_reaches_a_terminal_or_breaks_json),
        cmocka_unit_test(no_argument_or_file_reaches_a_terminal),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
