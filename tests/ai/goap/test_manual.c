/* docs/goap.md against the real binary. */
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static Text page;

/* The first block with that fence; free it. */
static char *block(const char *fence)
{
    assert_contains(page.bytes, fence);
    const char *start = strstr(page.bytes, fence) + strlen(fence);
    return strndup(start, (size_t)(strstr(start, "```") - start));
}

static void the_creature_built_from_nothing_does_what_the_page_shows(void **state)
{
    (void)state;
    char *sql = block("```sql\n");
    char *transcript = block("```console\n");
    tables_write_file("woodcutter.sql", sql, strlen(sql));
    assert_int_equal(NPCSIM("", "init", "camp.db").status, 0);
    assert_int_equal(NPCSIM("", "import", "camp.db", "woodcutter.sql").status, 0);
    assert_string_equal(NPCSIM("", "check", "camp.db", "--json").out, "");
    assert_string_equal(NPCSIM(".wait 3m\n", "run", "camp.db", "-").out, transcript);
    free(sql);
    free(transcript);
}

static void the_plan_file_gets_the_answer_that_the_page_shows(void **state)
{
    (void)state;
    char *json = block("```json\n");
    const char *answer = NPCSIM(json, "plan", "-").out;
    Text quoted = {0};
    text_printf(&quoted, "It prints `%.*s`.", (int)strcspn(answer, "\n"), answer);
    assert_contains(page.bytes, quoted.bytes);
    text_free(&quoted);
    free(json);
}

static int read_page(void **state)
{
    program_read_file("docs/goap.md", &page);
    return tables_enter_folder(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_creature_built_from_nothing_does_what_the_page_shows),
        cmocka_unit_test(the_plan_file_gets_the_answer_that_the_page_shows),
    };
    return cmocka_run_group_tests(tests, read_page, tables_leave_folder);
}
