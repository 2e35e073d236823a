#include "ai/base/arena.h"
#include "ai/base/array.h"
#include "ai/base/text.h"
#include "tests/support/test.h"

static void removing_from_an_array_keeps_the_order(void **state)
{
    (void)state;
    ARRAY(int) numbers = {0};
    for (int i = 1; i <= 5; i++)
        ARRAY_PUSH(numbers, i);
    ARRAY_REMOVE(numbers, 1);

    int digits = 0;
    ARRAY_EACH (number, numbers)
        digits = digits * 10 + *number;
    assert_int_equal(digits, 1345);
    ARRAY_FREE(numbers);
}

static void formatted_text_grows_past_its_storage(void **state)
{
    (void)state;
    Text text = {0};
    text_add(&text, "a");
    text_printf(&text, "%500d", 7);

    assert_int_equal(text.length, 501);
    assert_string_equal(text_string(&text) + 499, " 7");
    text_free(&text);
}

static void arena_memory_stays_put_while_the_arena_grows(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *first = arena_string(&arena, "first");
    const char *large = arena_alloc(&arena, 1 << 20, 1);

    assert_string_equal(first, "first");
    assert_int_equal(large[(1 << 20) - 1], 0);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_from_an_array_keeps_the_order),
        cmocka_unit_test(formatted_text_grows_past_its_storage),
        cmocka_unit_test(arena_memory_stays_put_while_the_arena_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
