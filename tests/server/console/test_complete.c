#include "ai/base/alloc.h"
#include "server/console/complete.h"
#include "tests/support/test.h"

static void check(const char *typed, const char *insert, const char *choices)
{
    static char *const names[] = {"gm off",  "gm on",        "go creature", "gossip hello",
                                  "npc add", "npc add temp", "npc set data"};
    Completion completion = complete_command(names, COUNT_OF(names), typed);
    assert_string_equal(text_string(&completion.insert), insert);
    assert_string_equal(text_string(&completion.choices), choices);
    completion_free(&completion);
}

static void one_fitting_word_is_finished(void **state)
{
    (void)state;
    check(".n", "pc ", "");
    check(".NPC a", "dd ", "");
    check(".n s ", "data ", "");
    check(".help np", "c ", "");
}

static void several_are_listed_after_what_they_share(void **state)
{
    (void)state;
    check(".g", "", "gm  go  gossip");
    check(".gm ", "o", "off  on");
}

static void chat_and_arguments_are_left_alone(void **state)
{
    (void)state;
    check("np", "", "");
    check(".go creature 1", "", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_fitting_word_is_finished),
        cmocka_unit_test(several_are_listed_after_what_they_share),
        cmocka_unit_test(chat_and_arguments_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
