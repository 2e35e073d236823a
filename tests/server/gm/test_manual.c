#include "server/gm/match.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"
#include "tests/support/test.h"

#include <stdio.h>

#define PAGE "docs/console.md"
#define MARKER "<!-- The rest is generated: UPDATE_DOCS=1 make test ONLY=tests/server/gm -->\n"

static void the_manual_lists_the_commands_as_they_are(void **state)
{
    (void)state;
    Text page = {0};
    Text current = {0};
    program_read_file(PAGE, &page);
    assert_contains(text_string(&page), MARKER);
    text_add_bytes(&current, page.bytes, (size_t)(strstr(text_string(&page), MARKER) - page.bytes));
    text_add(&current, MARKER);
    gm_add_manual(&current);
    FILE *file = getenv("UPDATE_DOCS") ? fopen(PAGE, "w") : NULL;
    if (file) {
        fputs(current.bytes, file);
        fclose(file);
    } else if (strcmp(text_string(&page), current.bytes) != 0) {
        fail_msg("%s is out of date. %s", PAGE, MARKER);
    }
    text_free(&page);
    text_free(&current);
}

static void help_keeps_each_title_apart_from_its_commands(void **state)
{
    (void)state;
    Stage *stage = stage_open("");
    const char *help = stage_play(stage, ".help");
    for (const GmFamily *family = gm_families; family->title; family++) {
        assert_contains(help, family->title);
        assert_int_equal(strstr(help, family->title)[strlen(family->title)], ' ');
    }
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_lists_the_commands_as_they_are),
        cmocka_unit_test(help_keeps_each_title_apart_from_its_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
