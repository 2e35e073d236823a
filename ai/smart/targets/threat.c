/* Targets chosen from the owner's threat list. */
#include "ai/world/threat.h"
#include "ai/smart/define.h"
#include "ai/world/player.h"
#include "ai/world/spell.h"

enum { MOST_YARDS, PLAYER_ONLY, POWER, LACKS_AURA };

#define ENEMY_PARAMS                                                                            \
    .params = {PARAM("max", YARDS), PARAM("player_only", BOOL),                                 \
               PARAM("power", ENUM,                                                             \
                     .values = "any power|mana|rage|focus|energy|happiness|runes|runic power"), \
               PARAM("lacks_aura", SPELL, .zero_means = "no test", .unchecked = true, IN_AZEROTH)}
#define ENEMY                                                                                      \
    "{player_only?player|enemy}{max? within {max}}{power? that uses {power}}{lacks_aura? without " \
    "the aura of {lacks_aura}}"

/* As the parameter counts them. Every creature counts as using mana. */
static uint32_t power_of(const Unit *unit)
{
    enum { MANA = 1, RAGE = 2, ENERGY = 4, RUNIC_POWER = 7 };
    enum { WARRIOR = 1, ROGUE = 4, DEATH_KNIGHT = 6 };
    uint32_t unit_class = unit_is_player(unit) ? unit->player->unit_class : 0;
    return unit_class == WARRIOR        ? RAGE
           : unit_class == ROGUE        ? ENERGY
           : unit_class == DEATH_KNIGHT ? RUNIC_POWER
                                        : MANA;
}

static bool is_near_enough(const void *context, const Unit *enemy)
{
    const TargetCall *call = context;
    const uint32_t *params = call->params;
    return (!params[MOST_YARDS] || unit_within(call->self, enemy, (float)params[MOST_YARDS])) &&
           (!params[PLAYER_ONLY] || unit_is_player(enemy));
}

static bool is_wanted(const void *context, const Unit *enemy)
{
    const uint32_t *params = ((const TargetCall *)context)->params;
    return is_near_enough(context, enemy) && (!params[POWER] || params[POWER] == power_of(enemy)) &&
           (!params[LACKS_AURA] || aura_stacks(enemy, params[LACKS_AURA]) == 0);
}

/* The top is skipped before the filters apply. */
static void find_enemies(const TargetCall *call, bool skip_top, UnitTest *test, UnitList *out)
{
    if (!threat_has_list(call->self))
        return;
    threat_victim_first(call->self, out);
    if (skip_top && out->count > 0)
        ARRAY_REMOVE(*out, 0);
    unit_list_keep(out, test, call);
}

static void keep_only(UnitList *list, Unit *unit)
{
    list->count = 0;
    unit_list_add(list, unit);
}

static void find_second(const TargetCall *call, UnitList *out)
{
    find_enemies(call, true, is_wanted, out);
    keep_only(out, out->count ? out->items[0] : NULL);
}

static const TargetDef hostile_second_aggro = {
    .entry = {"hostile_second_aggro", BOTH(3), ENEMY_PARAMS,
              .explain = "the next " ENEMY " by threat after its victim"},
    .find = find_second,
};

static void find_last(const TargetCall *call, UnitList *out)
{
    find_enemies(call, false, is_wanted, out);
    keep_only(out, out->count ? out->items[out->count - 1] : NULL);
}

static const TargetDef hostile_last_aggro = {
    .entry = {"hostile_last_aggro", BOTH(4), ENEMY_PARAMS,
              .explain = "the " ENEMY " with the least threat"},
    .find = find_last,
};

static void find_random(const TargetCall *call, UnitList *out)
{
    find_enemies(call, false, is_wanted, out);
    keep_only(out, dice_pick_unit(call->self, out));
}

static const TargetDef hostile_random = {
    .entry = {"hostile_random", BOTH(5), ENEMY_PARAMS, .explain = "a random " ENEMY},
    .find = find_random,
};

static void find_random_but_top(const TargetCall *call, UnitList *out)
{
    find_enemies(call, true, is_wanted, out);
    keep_only(out, dice_pick_unit(call->self, out));
}

static const TargetDef hostile_random_not_top = {
    .entry = {"hostile_random_not_top", BOTH(6), ENEMY_PARAMS,
              .explain = "a random " ENEMY " other than its victim"},
    .find = find_random_but_top,
};

static void find_threat_list(const TargetCall *call, UnitList *out)
{
    if (!threat_has_list(call->self))
        return;
    threat_by_rank(call->self, out);
    unit_list_keep(out, is_near_enough, call);
}

static const TargetDef threat_list = {
    .entry = {"threat_list", BOTH(24), .params = {PARAM("max", YARDS)},
              .explain = "everyone on its threat list{max? within {max}}"},
    .find = find_threat_list,
};

static void find_farthest(const TargetCall *call, UnitList *out)
{
    find_enemies(call, false, is_near_enough, out);
    keep_only(out, unit_list_by_distance(out, call->self, FARTHEST));
}

static const TargetDef farthest = {
    .entry = {"farthest", TRINITY(28),
              .params = {PARAM("max", YARDS), PARAM("player_only", BOOL), PARAM("in_sight", BOOL)},
              .explain =
                  "the farthest {player_only?player|enemy} on its threat list{max? within {max}}"},
    .find = find_farthest,
};

static bool is_in_band(const void *context, const Unit *enemy)
{
    enum { LEAST_YARDS = 3 };
    const TargetCall *call = context;
    uint32_t least = call->params[LEAST_YARDS];
    return is_near_enough(call, enemy) && (!least || !unit_within(call->self, enemy, (float)least));
}

/* AzerothCore sorts the wrong way round. */
static void find_azeroth_farthest(const TargetCall *call, UnitList *out)
{
    find_enemies(call, false, is_in_band, out);
    keep_only(out, unit_list_by_distance(out, call->self, NEAREST));
}

static const TargetDef azeroth_farthest = {
    .entry = {"farthest", AZEROTH(28),
              .params = {PARAM("max", YARDS), PARAM("player_only", BOOL), PARAM("in_sight", BOOL),
                         PARAM("min", YARDS)},
              .explain = "the nearest {player_only?player|enemy} on its threat list{max? within "
                         "{max}}{min? and beyond {min}}"},
    .find = find_azeroth_farthest,
};

Family threat_targets = {&hostile_second_aggro.entry, &hostile_last_aggro.entry,
                         &hostile_random.entry,       &hostile_random_not_top.entry,
                         &threat_list.entry,          &farthest.entry,
                         &azeroth_farthest.entry,     NULL};
