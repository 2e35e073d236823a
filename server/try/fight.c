#include "server/try/fight.h"

#include "ai/world/faction.h"
#include "server/try/cues.h"

#define FIGHT_TIMERS " update_ic update "
#define HEALTH " health_pct friendly_health_pct friendly_health "
#define FIGHTING                                                                                   \
    HEALTH "update_ic aggro kill evade range mana_pct damaged damaged_target reached_home ic_los " \
           "target_health_pct area_range friendly_missing_buff "
#define DYING " death corpse_removed on_despawn "

enum { HOSTILE_FACTION = 14, SIGHT_CHECK_MS = 1100, HOME_MS = 30000, KILL_MS = 10000 };
enum { CORPSE_MS = 6 * 60 * 1000 };
enum {
    BARS_FIGHT = UNIT_FLAG_NON_ATTACKABLE | UNIT_FLAG_NOT_ATTACKABLE | UNIT_FLAG_IMMUNE_TO_PLAYERS |
                 UNIT_FLAG_UNTARGETABLE | UNIT_FLAG_UNINTERACTIBLE
};

static Unit *alive(const Take *take)
{
    Unit *unit = take_unit(take);
    return unit && unit->alive ? unit : NULL;
}

static Unit *fighting(const Take *take)
{
    Unit *unit = alive(take);
    return unit && unit->engaged ? unit : NULL;
}

static bool engage(Take *take)
{
    if (!take_player(take)->alive)
        take_command(take, ".revive");
    if (!alive(take) || fighting(take))
        return fighting(take);
    cue_stand_at(take, 3);
    if (unit_is_gm(take_player(take)))
        take_command(take, ".gm off");
    take_wait(take, SIGHT_CHECK_MS);
    if (alive(take) && !fighting(take))
        take_command(take, ".damage 1");
    if (alive(take) && !fighting(take) && unit_is_friendly(alive(take), take_player(take))) {
        take_narrate(take, "It is friendly, so it is given faction %d.", HOSTILE_FACTION);
        unit_set_faction(alive(take), HOSTILE_FACTION);
        take_command(take, ".damage 1");
    }
    if (alive(take) && !fighting(take) && alive(take)->unit_flags & BARS_FIGHT) {
        take_narrate(take, "Its unit_flags bar a fight, so 0x%X is cleared.",
                     alive(take)->unit_flags & BARS_FIGHT);
        unit_set_flags(alive(take), alive(take)->unit_flags & ~(uint32_t)BARS_FIGHT);
        take_command(take, ".damage 1");
    }
    return fighting(take);
}

static void try_ranges(Take *take)
{
    ARRAY_EACH (row, take->subject->rows) {
        if (take_has_fired(take, *row) || !row_waits_for(*row, " range ") || !fighting(take))
            continue;
        uint32_t least = row_event_param(*row, PARAM_YARDS, 0, 0);
        uint32_t most = row_event_param(*row, PARAM_YARDS, 1, 0);
        uint32_t yards = most > least + 4 ? least + 4 : most;
        take_narrate(take, "You stand %u yards away.", yards);
        cue_stand_at(take, (float)yards + fighting(take)->reach + take_player(take)->reach - 0.5F);
        take_settle(take, "");
    }
}

/* The highest percentage below `ceiling` that a row of those events waits for; -1 if none. */
static int next_threshold(const Take *take, const char *events, int ceiling)
{
    int best = -1;
    ARRAY_EACH (row, take->subject->rows) {
        if (take_has_fired(take, *row) || !row_waits_for(*row, events))
            continue;
        uint32_t top =
            row_event_param(*row, PARAM_PERCENT, 1, row_event_param(*row, PARAM_PERCENT, 0, 30));
        int percent = top < 100 ? (int)top : 99;
        best = percent < ceiling && percent > best ? percent : best;
    }
    return best;
}

static uint32_t share(uint32_t whole, int percent)
{
    uint32_t part = (uint32_t)((uint64_t)whole * (uint32_t)percent / 100);
    return part ? part : 1;
}

static void lower_health(Take *take, Unit *unit, int percent)
{
    if (unit->health > share(unit->max_health, percent))
        take_command(take, ".damage %u", unit->health - share(unit->max_health, percent));
}

static void lower_mana(Take *take, Unit *unit, int percent)
{
    take_narrate(take, "Its mana drops to %d%%.", percent);
    unit_set_mana(unit, share(unit->max_mana, percent));
}

static void lower_own_health(Take *take, Unit *unit, int percent)
{
    (void)unit;
    take_narrate(take, "Your health drops to %d%%.", percent);
    unit_set_health(take_player(take), share(take_player(take)->max_health, percent));
}

static void cross_thresholds(Take *take, const char *heading, const char *events,
                             void (*lower)(Take *, Unit *, int))
{
    take->heading = heading;
    for (int percent = 100;
         fighting(take) && (percent = next_threshold(take, events, percent)) >= 0;) {
        lower(take, fighting(take), percent);
        take_settle(take, FIGHT_TIMERS);
    }
}

static void repeat_missed_cues(Take *take)
{
    take->heading = "In combat";
    const Row *last = NULL;
    ARRAY_EACH (row, take->subject->rows) {
        bool suits = row_waits_for(*row, " spellhit data_set summoned_unit_dies ");
        if (suits && !take_has_fired(take, *row) && fighting(take) &&
            !(last && cue_is_same(last, *row)))
            cue_give(take, last = *row);
    }
}

static void lose(Take *take)
{
    cue_stand_at(take, 1);
    take_narrate(take, "You are down to 1 health.");
    take_quietly(take, ".cheat god off");
    unit_set_health(take_player(take), 1);
    for (Millis waited = 0; waited < KILL_MS && take_player(take)->alive; waited += SIGHT_CHECK_MS)
        take_wait(take, SIGHT_CHECK_MS);
    take_quietly(take, ".cheat god on");
}

static void evade(Take *take)
{
    take->heading = "Evade";
    if (take_missing(take, " kill "))
        lose(take);
    if (fighting(take))
        take_command(take, ".gm on");
    else
        take_quietly(take, ".gm on");
    take_wait(take, SIGHT_CHECK_MS);
    for (Millis waited = 0; waited < HOME_MS && alive(take) && alive(take)->evading;
         waited += SIGHT_CHECK_MS)
        take_wait(take, SIGHT_CHECK_MS);
    take_settle(take, "");
}

static void die(Take *take, bool in_combat)
{
    take->heading = "Death";
    if (in_combat)
        engage(take);
    if (alive(take))
        take_command(take, ".die");
    take_settle(take, "");
    take_quietly(take, ".gm on");
    for (Millis waited = 0; waited < CORPSE_MS && take_unit(take) && !alive(take) &&
                            take_missing(take, " corpse_removed on_despawn ");
         waited += KILL_MS)
        take_wait(take, KILL_MS);
    const Unit *corpse = take_unit(take);
    if (corpse && !corpse->alive && corpse->guid && take_missing(take, DYING "respawn ")) {
        take_command(take, ".respawn");
        take_settle(take, "");
    }
}

void fight_play(Take *take)
{
    Unit *unit = alive(take);
    if (!unit || !unit_is_creature(unit))
        return;
    bool fights = unit->engaged || take_missing(take, FIGHTING) || take->subject->rows.count == 0;
    take->heading = "Aggro";
    if (fights && engage(take)) {
        take_settle(take, FIGHT_TIMERS);
        if (take->subject->rows.count == 0)
            take_wait(take, 2 * KILL_MS);
        try_ranges(take);
        repeat_missed_cues(take);
        cross_thresholds(take, "Mana", " mana_pct ", lower_mana);
        cross_thresholds(take, "Your health", " target_health_pct ", lower_own_health);
        cross_thresholds(take, "Health", HEALTH, lower_health);
        if (fighting(take))
            evade(take);
    } else if (fights && alive(take)) {
        take_narrate(take, "It does not fight.");
    }
    if (alive(take) && (fights || take_missing(take, DYING)))
        die(take, fights);
}
