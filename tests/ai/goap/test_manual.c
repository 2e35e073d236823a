/* docs/goap.md against the real binary. */
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static Text page;

static void the_plan_file_gets_the_answer_that_the_page_shows(void **state)
{
    (void)state;
    char *json = program_fenced_block(page.bytes, "```json\n");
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
        cmocka_unit_test(the_plan_file_gets_the_answer_that_the_page_shows),
    };
    return cmocka_run_group_tests(tests, read_page, tables_leave_folder);
}
