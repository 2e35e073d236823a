/* Each brain's page against the real binary. */
#include "ai/base/alloc.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <stdio.h>

static const char *const paths[] = {"docs/state-machines.md", "docs/behaviour-trees.md",
                                    "docs/rules.md", "docs/goap.md"};
static Text pages[COUNT_OF(paths)];

static void build_and_play(const char *page)
{
    char *sql = program_fenced_block(page, "```sql\n");
    char *transcript = program_fenced_block(page, "```console\n");
    Text commands = {0};
    for (const char *line = transcript; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, "> ", 2) == 0)
            text_add_bytes(&commands, line + 2, strcspn(line, "\n") - 1);
    }
    tables_write_file("creature.sql", sql, strlen(sql));
    assert_int_equal(NPCSIM("", "init", "new.db").status, 0);
    assert_int_equal(NPCSIM("", "import", "new.db", "creature.sql").status, 0);
    assert_string_equal(NPCSIM("", "check", "new.db", "--json").out, "");
    assert_string_equal(NPCSIM(commands.bytes, "run", "new.db", "-").out, transcript);
    assert_int_equal(remove("new.db"), 0);
    text_free(&commands);
    free(sql);
    free(transcript);
}

static void each_creature_built_from_nothing_does_what_its_page_shows(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        build_and_play(pages[i].bytes);
}

static int read_pages(void **state)
{
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        program_read_file(paths[i], &pages[i]);
    return tables_enter_folder(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_creature_built_from_nothing_does_what_its_page_shows),
    };
    return cmocka_run_group_tests(tests, read_pages, tables_leave_folder);
}
