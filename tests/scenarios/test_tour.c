/* The manual against the real binary.

   In docs/tour.md a line "Scenario: `FILE`" starts a walkthrough, and the console blocks up to the
   next such line are its transcript. That must have every command of the file but .expect, and may
   leave out any other line of the output. */
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <stdbool.h>
#include <unistd.h>

#define SCENARIO_MARK "Scenario: `"

static char *root;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void read_project_file(const char *path, int length, Text *out)
{
    Text full = {0};
    text_printf(&full, "%s/%.*s", root, length, path);
    program_read_file(full.bytes, out);
    text_free(&full);
}

/* Cuts the first line off `*text`; NULL at the end. */
static char *take_line(char **text)
{
    return *text && **text ? strsep(text, "\n") : NULL;
}

/* Passes over the output up to `wanted`, which no command may come before. NULL wants the end. */
static void expect_line(char **output, const char *wanted)
{
    for (const char *line; (line = take_line(output));) {
        if (starts_with(line, "stdin:")) /* A refusal; a console shows it without its place. */
            line = strchr(line, ' ') + 1;
        if (wanted && strcmp(line, wanted) == 0)
            return;
        if (starts_with(line, "> ") && !starts_with(line, "> .expect"))
            fail_msg("the tour has '%s', but the scenario has come to '%s'",
                     wanted ? wanted : "no more", line);
    }
    if (wanted)
        fail_msg("the output lacks '%s'", wanted);
}

static char *play(const char *path, Text *output)
{
    Text scenario = {0};
    read_project_file(path, (int)strcspn(path, "`"), &scenario);
    text_truncate(output, 0);
    text_add(output, NPCSIM(scenario.bytes, "run", "world.db", "-").out);
    if (strcmp(output->bytes, NPCSIM(scenario.bytes, "run", "world.db", "-", "--poll-all").out) !=
        0)
        fail_msg("--poll-all changes `%s", path);
    text_free(&scenario);
    return output->bytes;
}

static void every_transcript_of_the_tour_is_what_the_binary_prints(void **state)
{
    (void)state;
    Text page = {0};
    Text output = {0};
    read_project_file("docs/tour.md", -1, &page);
    char *unread = NULL;
    bool in_transcript = false;
    int checked = 0;
    for (char *rest = page.bytes, *line; (line = take_line(&rest));) {
        if (starts_with(line, SCENARIO_MARK)) {
            expect_line(&unread, NULL);
            unread = play(line + strlen(SCENARIO_MARK), &output);
        } else if (starts_with(line, "```")) {
            in_transcript = strcmp(line, "```console") == 0;
        } else if (in_transcript) {
            expect_line(&unread, line);
            checked++;
        }
    }
    expect_line(&unread, NULL);
    assert_true(checked > 100);
    text_free(&page);
    text_free(&output);
}

static void the_example_of_the_scripts_page_builds_and_runs(void **state)
{
    (void)state;
    Text page = {0};
    Text include = {0};
    read_project_file("docs/scripts.md", -1, &page);
    const char *source = strstr(page.bytes, "```c\n") + strlen("```c\n");
    tables_write_file("howler.c", source, (size_t)(strstr(source, "```") - source));
    text_printf(&include, "-I%s/ai/script", root);
    Outcome built = program_run("", (const char *const[]){"cc", "-shared", "-fPIC", include.bytes,
                                                          "howler.c", "-o", "howler.so", NULL});
    assert_string_equal(built.err, "");
    Outcome played = NPCSIM(".sql UPDATE creature_template SET ScriptName = 'npc_howler' "
                            "WHERE entry = 299\n.go creature 1\n.gm off\n.damage 1\n.wait 3s\n",
                            "run", "world.db", "-", "--scripts", "howler.so");
    assert_contains(played.out, "Awooo!");
    text_free(&page);
    text_free(&include);
}

static void the_scenarios_meet_their_expectations_whatever_the_seed(void **state)
{
    (void)state;
    Text folder = {0};
    text_printf(&folder, "%s/tests/scenarios", root);
    Outcome outcome = NPCSIM("", "test", "world.db", folder.bytes, "--seeds", "3");
    if (outcome.status != 0)
        fail_msg("%s%s", outcome.out, outcome.err);
    assert_contains(outcome.out, "grark.gm (8 expectations, 3 seeds)");
    text_free(&folder);
}

static int make_demo(void **state)
{
    root = getcwd(NULL, 0);
    program_path();
    return tables_enter_folder(state) || NPCSIM("", "init", "world.db", "--demo").status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_transcript_of_the_tour_is_what_the_binary_prints),
        cmocka_unit_test(the_scenarios_meet_their_expectations_whatever_the_seed),
        cmocka_unit_test(the_example_of_the_scripts_page_builds_and_runs),
    };
    return cmocka_run_group_tests(tests, make_demo, tables_leave_folder);
}
