#include "ai/world/profile.h"

#include "ai/base/hash.h"
#include "ai/world/internal.h"

enum { WINDOW_MS = 60000, EXACT_SAMPLES = 256 };

static void add_steps(StepTally *tally, ScriptCost cost)
{
    uint64_t key = (uint64_t)cost.kind << 32 | cost.entry;
    uint64_t place = number_map_get(&tally->places, key);
    if (place > 0 && place <= tally->costs.count) {
        tally->costs.items[place - 1].steps += cost.steps;
        return;
    }
    ARRAY_PUSH(tally->costs, cost);
    number_map_set(&tally->places, key, tally->costs.count);
}

static void tally_free(StepTally *tally)
{
    number_map_free(&tally->places);
    ARRAY_FREE(tally->costs);
    *tally = (StepTally){0};
}

void profile_sample(const Unit *unit)
{
    StepMeter *meter = &unit->map->meter;
    int64_t window = unit->map->now / WINDOW_MS;
    StepTally *tally = &meter->tallies[window % 2];
    if (tally->window != window) {
        tally_free(tally);
        tally->window = window;
    }
    if (!unit_is_player(unit))
        add_steps(tally, (ScriptCost){unit->kind, unit->entry, 1 + meter->skipped});
    /* An even stride could fall in step with the turns, and meet the same unit every time. */
    tally->samples++;
    meter->skipped =
        (uint32_t)(hash_mix(tally->samples) % (1 + tally->samples / EXACT_SAMPLES * 2));
    meter->to_skip = meter->skipped;
}

void profile_free(Map *map)
{
    tally_free(&map->meter.tallies[0]);
    tally_free(&map->meter.tallies[1]);
}

static int compare_costs(const void *a, const void *b)
{
    const ScriptCost *left = a;
    const ScriptCost *right = b;
    if (left->steps != right->steps)
        return left->steps < right->steps ? 1 : -1;
    return (left->entry > right->entry) - (left->entry < right->entry);
}

Profile world_profile(const World *world)
{
    int64_t first = world->now < WINDOW_MS ? 0 : world->now / WINDOW_MS - 1;
    StepTally sum = {0};
    ARRAY_EACH (map, world->maps) {
        for (size_t i = 0; i < 2; i++) {
            const StepTally *tally = &(*map)->meter.tallies[i];
            for (uint32_t at = 0; tally->window >= first && at < tally->costs.count; at++)
                add_steps(&sum, tally->costs.items[at]);
        }
    }
    Profile profile = {.span = world->now - first * WINDOW_MS};
    ARRAY_EACH (cost, sum.costs) {
        ARRAY_PUSH(profile.costs, *cost);
        profile.steps += cost->steps;
    }
    if (profile.costs.count > 0)
        qsort(profile.costs.items, profile.costs.count, sizeof(ScriptCost), compare_costs);
    tally_free(&sum);
    return profile;
}
