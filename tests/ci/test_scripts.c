#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char check_includes[PATH_MAX];
static char run_tests[PATH_MAX];

__attribute__((constructor)) static void find_scripts(void)
{
    if (!realpath(".ci/check-includes", check_includes) || !realpath(".ci/run-tests", run_tests))
        abort();
}

static int status_with_include(const char *path, const char *line)
{
    tables_write_file(path, line, strlen(line));
    return program_run("", (const char *const[]){check_includes, path, NULL}).status;
}

static void an_include_that_points_the_wrong_way_fails_the_lint(void **state)
{
    (void)state;
    mkdir("ai", 0700);
    mkdir("ai/world", 0700);
    mkdir("db", 0700);
    assert_int_equal(
        status_with_include("db/a.c", "#include \"ai/world/unit.h\"\n#include <sqlite3.h>\n"), 0);
    assert_int_equal(status_with_include("db/a.c", "#include \"server/version.h\"\n"), 1);
    assert_int_equal(status_with_include("ai/a.c", "#include <sqlite3.h>\n"), 1);
    assert_int_equal(status_with_include("ai/a.c", "#include \"ai/smart/mind.h\"\n"), 0);
    assert_int_equal(status_with_include("ai/world/a.c", "#include \"ai/smart/mind.h\"\n"), 1);
}

static void expect_totals(const char *commands, int status, const char *totals)
{
    Text script = {0};
    text_printf(&script, "#!/bin/sh\n%s\n", commands);
    tables_write_file("program", script.bytes, script.length);
    chmod("program", 0700);
    Outcome outcome = program_run("", (const char *const[]){run_tests, "./program", NULL});
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.out, totals);
    text_free(&script);
}

#define PASSES "echo '[ RUN      ] a'; echo '[       OK ] a';"

static void a_crash_a_leak_or_an_empty_program_counts_as_a_failure(void **state)
{
    (void)state;
    expect_totals(PASSES, 0, "1 passed, 0 failed\n");
    expect_totals(PASSES "echo '[ RUN      ] b'; exit 139", 1, "1 passed, 1 failed\n");
    expect_totals(PASSES "exit 1", 1, "1 passed, 1 failed\n");
    expect_totals("exit 0", 1, "0 passed, 1 failed\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_include_that_points_the_wrong_way_fails_the_lint),
        cmocka_unit_test(a_crash_a_leak_or_an_empty_program_counts_as_a_failure),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
