#include "tests/support/yard.h"

#include "tests/support/stage.h"

int yard_open(void **state)
{
    *state = stage_open(YARD);
    return 0;
}

int yard_close(void **state)
{
    stage_close(*state);
    return 0;
}
