#include "server/net/pacer.h"

#include <math.h>

enum { LONGEST_DELAY_MS = 50 };

int64_t pacer_advance(Pacer *pacer, uint64_t now_ns, double speed)
{
    pacer->owed_ms += (double)(now_ns - pacer->seen_ns) / 1e6 * speed;
    pacer->seen_ns = now_ns;
    double excess = pacer->owed_ms - (PACER_MOST_LAG_MS * speed + pacer->tick_ms);
    if (excess <= 0 || speed == 0)
        return 0;
    pacer->owed_ms -= excess;
    return (int64_t)excess;
}

bool pacer_take_tick(Pacer *pacer)
{
    if (pacer->owed_ms < pacer->tick_ms)
        return false;
    pacer->owed_ms -= pacer->tick_ms;
    return true;
}

uint64_t pacer_delay_ms(const Pacer *pacer, double speed)
{
    if (speed == 0)
        return LONGEST_DELAY_MS;
    return (uint64_t)fmin(fmax(ceil((pacer->tick_ms - pacer->owed_ms) / speed), 1),
                          LONGEST_DELAY_MS);
}
