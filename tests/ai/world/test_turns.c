#include "ai/base/alloc.h"
#include "ai/base/hash.h"
#include "ai/world/wheel.h"
#include "tests/support/test.h"

static int compare_turns(const void *a, const void *b)
{
    uint64_t first = ((const Turn *)a)->turn;
    uint64_t second = ((const Turn *)b)->turn;
    return (first > second) - (first < second);
}

/* Mostly creatures' turns, which count down from a large number, and a few players' low ones. */
static Turns random_turns(uint32_t count, uint64_t spread, bool with_players)
{
    Turns turns = {0};
    for (uint32_t i = 0; i < count; i++) {
        uint64_t roll = hash_add(count, i);
        uint64_t turn = (UINT64_C(1) << 62) - 1 - roll % spread;
        ARRAY_PUSH(turns, (Turn){.turn = with_players && i % 7 == 0 ? roll % 100 : turn});
    }
    return turns;
}

static void assert_sorts(uint32_t count, uint64_t spread, bool with_players, Turns *spare)
{
    Turns turns = random_turns(count, spread, with_players);
    Turns expected = random_turns(count, spread, with_players);
    turns_sort(&turns, spare);
    ARRAY_SORT(expected, compare_turns);
    assert_int_equal(turns.count, count);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(turns.items[i].turn, expected.items[i].turn);
    ARRAY_FREE(turns);
    ARRAY_FREE(expected);
}

static void any_number_of_turns_is_sorted_whichever_digits_differ(void **state)
{
    (void)state;
    Turns spare = {0};
    for (uint32_t count = 0; count < 3000; count += 1 + count / 8) {
        for (int bits = 0; bits < 62; bits += 5)
            assert_sorts(count, UINT64_C(1) << bits, bits % 2, &spare);
    }
    ARRAY_FREE(spare);
}

static void a_wheel_gives_each_tick_its_own_notes_once_in_every_lap(void **state)
{
    (void)state;
    enum { MOST_NOTES = 3 * NOTES_A_BLOCK + 2, DELAY = WHEEL_TICKS - 1 };
    Wheel *wheel = NEW(Wheel);
    Turns taken = {0};
    for (uint64_t tick = 0; tick < UINT64_C(3) * WHEEL_TICKS; tick++) {
        taken.count = 0;
        wheel_take(wheel, tick, &taken);
        assert_int_equal(taken.count, tick < DELAY ? 0 : (tick - DELAY) % MOST_NOTES);
        ARRAY_SORT(taken, compare_turns);
        for (uint32_t i = 0; i < taken.count; i++)
            assert_int_equal(taken.items[i].turn, (tick - DELAY) * MOST_NOTES + i);
        for (uint64_t i = 0; i < tick % MOST_NOTES; i++)
            wheel_add(wheel, tick + DELAY, (Turn){.turn = tick * MOST_NOTES + i});
    }
    ARRAY_FREE(taken);
    wheel_free(wheel);
    free(wheel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_turns_is_sorted_whichever_digits_differ),
        cmocka_unit_test(a_wheel_gives_each_tick_its_own_notes_once_in_every_lap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
