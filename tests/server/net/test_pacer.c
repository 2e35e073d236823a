#include "server/net/pacer.h"
#include "tests/support/test.h"

static const uint64_t MS = 1000000;

static int take_all(Pacer *pacer)
{
    int ticks = 0;
    while (pacer_take_tick(pacer))
        ticks++;
    return ticks;
}

static void late_timers_do_not_add_up(void **state)
{
    (void)state;
    Pacer pacer = {.tick_ms = 50};
    uint64_t now = 0;
    int ticks = 0;
    for (int i = 0; i < 10000; i++) {
        now += (pacer_delay_ms(&pacer, 1) + 7) * MS;
        assert_int_equal(pacer_advance(&pacer, now, 1), 0);
        ticks += take_all(&pacer);
    }
    assert_int_equal(ticks, now / MS / 50);
}

static void a_long_stall_is_given_up_and_counted(void **state)
{
    (void)state;
    Pacer pacer = {.tick_ms = 50};
    assert_int_equal(pacer_advance(&pacer, 60000 * MS, 1), 58950);
    assert_int_equal(take_all(&pacer), 21);
}

static void speed_scales_the_ticks_and_a_pause_owes_none(void **state)
{
    (void)state;
    Pacer pacer = {.tick_ms = 50};
    pacer_advance(&pacer, 100 * MS, 10);
    assert_int_equal(take_all(&pacer), 20);
    assert_int_equal(pacer_delay_ms(&pacer, 10), 5);
    assert_int_equal(pacer_advance(&pacer, 90000 * MS, 0), 0);
    assert_int_equal(take_all(&pacer), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(late_timers_do_not_add_up),
        cmocka_unit_test(a_long_stall_is_given_up_and_counted),
        cmocka_unit_test(speed_scales_the_ticks_and_a_pause_owes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
