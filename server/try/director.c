#include "server/try/director.h"

#include "ai/base/alloc.h"
#include "ai/world/faction.h"
#include "server/try/cues.h"
#include "server/try/fight.h"

#define IDLE_TIMERS " update_ooc update "

enum { MOST_FOCUSED_TAKES = 24, OUT_OF_SIGHT_YARDS = 150, SIGHT_CHECK_MS = 1100 };

typedef struct {
    const char *title; /* NULL for the first take. */
    DiceMode dice;
    uint64_t seed_offset;
    bool only_fight;
    int difficulty;
    const Row *focus; /* Meet its conditions, and give no other cue than its own. */
} Plan;

static bool is_summoned(const Subject *subject)
{
    ARRAY_EACH (row, subject->rows) {
        if (row_waits_for(*row, " just_summoned "))
            return subject->spawn == NULL || (*row)->record->entryorguid > 0;
    }
    return !subject->spawn;
}

static void summon(Take *take)
{
    const Subject *subject = take->subject;
    bool is_object = subject->type == SOURCE_OBJECT;

    take->expects_summon = true;
    take_narrate(take, "You summon it.");
    take_quietly(take, is_object ? ".gobject add temp %u 3600" : ".npc add temp loot %u",
                 subject->entry);
    take_adopt_selection(take);
}

static void enter(Take *take)
{
    const Spawn *spawn = take->subject->spawn;
    take_quietly(take, ".cheat god on");
    if (spawn) {
        Position at = spawn->position;
        take_quietly(take, ".go xyz %.2f %.2f %.2f %u", (double)at.x, (double)at.y, (double)at.z,
                     spawn->map);
        take_quietly(take, ".modify phase %u", spawn->phase_mask);
    }
    if (take->selection.set && spawn && spawn->game_event > 0 && !take_unit(take))
        take_command(take, ".event start %d", spawn->game_event);
    take_wait(take, take->selection.set && !take_unit(take) ? SIGHT_CHECK_MS : 0);
    if (!take_unit(take) && !take->new_rows)
        summon(take);
}

/* Near a hostile creature the player stays in GM mode until the fight. Who is hostile shows only
   outside that mode, so it is tested from afar. */
static void approach(Take *take)
{
    const Unit *unit = take_unit(take);
    if (!unit || unit->engaged)
        return;
    take->heading = "You come near";
    cue_stand_at(take, OUT_OF_SIGHT_YARDS);
    take_quietly(take, ".gm off");
    unit = take_unit(take);
    if (unit && unit_is_creature(unit) && unit_is_hostile(unit, take_player(take)))
        take_quietly(take, ".gm on");
    cue_stand_at(take, 2);
    if (take_missing(take, " ooc_los near_players "))
        take_settle(take, IDLE_TIMERS);
}

static bool was_given(const Subject *subject, const Row *const *row, const bool *given)
{
    for (const Row *const *earlier = subject->rows.items; earlier < row; earlier++) {
        if (given[earlier - subject->rows.items] && cue_is_same(*earlier, *row))
            return true;
    }
    return false;
}

static void give_cues(Take *take, const Row *focus)
{
    const Subject *subject = take->subject;
    bool *given = alloc_zeroed(subject->rows.count + 1, sizeof *given);
    take->heading = "What it listens for";
    ARRAY_EACH (row, subject->rows) {
        if (!cue_exists(*row) || take_has_fired(take, *row) || (focus && *row != focus) ||
            was_given(subject, row, given))
            continue;
        given[row - subject->rows.items] = true;
        cue_give(take, *row);
    }
    free(given);
    if (take_missing(take, IDLE_TIMERS) && take->last_news > 0)
        take_settle(take, IDLE_TIMERS);
}

static void enter_area_trigger(Take *take, const Row *focus)
{
    take_quietly(take, ".gm off");
    take_quietly(take, ".go areatrigger %u", take->subject->entry);
    if (focus)
        cue_meet_conditions(take, focus);
    take_command(take, ".areatrigger enter %u", take->subject->entry);
    take_wait(take, SIGHT_CHECK_MS);
}

static void perform(Take *take, const Plan *plan)
{
    enter(take);
    if (plan->focus)
        cue_meet_conditions(take, plan->focus);
    if (!plan->only_fight) {
        take_settle(take, plan->focus && cue_exists(plan->focus) ? "" : IDLE_TIMERS);
        approach(take);
        give_cues(take, plan->focus);
    }
    if (!plan->focus || !take_has_fired(take, plan->focus))
        fight_play(take);
}

/* A take after the first is shown only if it reached something new. */
static bool run_take(Studio *studio, const Subject *subject, NumberMap *fired, Plan plan, Text *out)
{
    Take take = {.studio = studio, .subject = subject, .fired = fired, .only_news = plan.title};
    bool is_trigger = subject->type == SOURCE_AREA_TRIGGER;
    take.heading = is_trigger || plan.title ? NULL : "Idle";
    if (!is_summoned(subject))
        take.selection =
            (Selection){.set = true,
                        .kind = subject->type == SOURCE_OBJECT ? UNIT_OBJECT : UNIT_CREATURE,
                        .guid = subject->spawn->guid};
    if (!take_begin(&take, plan.dice, plan.seed_offset, plan.difficulty))
        return false;
    if (is_trigger)
        enter_area_trigger(&take, plan.focus);
    else
        perform(&take, &plan);
    take_end(&take);
    if (plan.title && take.new_rows)
        style_add_lines(out, studio->colour, STYLE_MAGIC, plan.title);
    if (!plan.title || take.new_rows)
        text_add(out, text_string(&take.out));
    text_free(&take.out);
    return true;
}

static void add_title(Text *out, const Subject *subject, bool colour)
{
    Text title = {0};
    if (subject->type == SOURCE_AREA_TRIGGER)
        text_printf(&title, "== Area trigger %u", subject->entry);
    else
        text_printf(&title, "== %s (%s %u)", subject->name,
                    subject->type == SOURCE_OBJECT ? "game object" : "entry", subject->entry);
    if (subject->rows.count && subject->rows.items[0]->record->entryorguid < 0)
        text_printf(&title, ", spawn %u", subject->spawn->guid);
    style_add_lines(out, colour, STYLE_NAME, title.bytes);
    text_free(&title);
}

static bool is_missing(const Subject *subject, NumberMap *fired, const Row *row)
{
    return !take_has_fired(&(Take){.subject = subject, .fired = fired}, row);
}

static bool misses_any(const Subject *subject, NumberMap *fired)
{
    ARRAY_EACH (row, subject->rows) {
        if (is_missing(subject, fired, *row))
            return true;
    }
    return false;
}

/* The lowest difficulty above `last` that a row which has not fired is kept for. */
static int next_difficulty(const Subject *subject, NumberMap *fired, int last)
{
    uint32_t flags = 0;
    ARRAY_EACH (row, subject->rows)
        flags |= is_missing(subject, fired, *row) ? (*row)->flags & ROW_DIFFICULTIES : 0;
    int difficulty = last + 1;
    while (difficulty < DIFFICULTIES && !(flags >> 1 >> difficulty & 1))
        difficulty++;
    return difficulty < DIFFICULTIES ? difficulty : NO_DIFFICULTY;
}

static const char *const in_difficulty[DIFFICULTIES] = {
    "= In a dungeon of difficulty 0 (normal)", "= In a dungeon of difficulty 1 (heroic)",
    "= In a raid of difficulty 2", "= In a raid of difficulty 3"};

static bool retake_rows(Studio *studio, const Subject *subject, NumberMap *fired, int difficulty,
                        Text *out)
{
    bool ok = true;
    uint32_t takes = 0;
    ARRAY_EACH (row, subject->rows) {
        if (!ok || !is_missing(subject, fired, *row) ||
            !(cue_exists(*row) || cue_can_meet_conditions(*row)) || takes++ >= MOST_FOCUSED_TAKES)
            continue;
        Text title = {0};
        text_printf(&title, "= Afresh, for %srow %u", row_is_step(*row) ? "a list's " : "",
                    (*row)->record->id);
        ok = run_take(studio, subject, fired,
                      (Plan){title.bytes, DICE_LOW, .difficulty = difficulty, .focus = *row}, out);
        text_free(&title);
    }
    return ok;
}

/* Low dice pass every chance, so only a pick can have hidden a row. */
static bool makes_picks(const Subject *subject)
{
    ARRAY_EACH (row, subject->rows) {
        if (strstr((*row)->action->entry.name, "random") ||
            strstr((*row)->action->entry.name, "range"))
            return true;
    }
    return false;
}

static bool retake_all(Studio *studio, const Subject *subject, NumberMap *fired, int difficulty,
                       Text *out)
{
    static const Plan plans[] = {
        {"= Afresh, straight into the fight", DICE_LOW, .only_fight = true},
        {"= Afresh, with the dice high", DICE_HIGH, .seed_offset = 0},
        {"= Afresh, with fair dice", DICE_FAIR, .seed_offset = 0},
        {"= Afresh, with fair dice", DICE_FAIR, .seed_offset = 1},
        {"= Afresh, with fair dice", DICE_FAIR, .seed_offset = 2},
    };
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(plans) && misses_any(subject, fired); i++) {
        Plan plan = plans[i];
        plan.difficulty = difficulty;
        if (plan.dice == DICE_LOW || makes_picks(subject))
            ok = run_take(studio, subject, fired, plan, out);
    }
    return ok;
}

bool director_play(Studio *studio, const Subject *subject, Text *out)
{
    NumberMap fired = {0};
    add_title(out, subject, studio->colour);
    int first = next_difficulty(subject, &fired, NO_DIFFICULTY);
    if (first != NO_DIFFICULTY)
        style_add_lines(out, studio->colour, STYLE_MAGIC, in_difficulty[first]);
    bool ok =
        run_take(studio, subject, &fired, (Plan){.dice = DICE_LOW, .difficulty = first}, out) &&
        retake_rows(studio, subject, &fired, first, out) &&
        retake_all(studio, subject, &fired, first, out);
    for (int next = first; ok && (next = next_difficulty(subject, &fired, next)) != NO_DIFFICULTY;)
        ok = run_take(studio, subject, &fired,
                      (Plan){in_difficulty[next], DICE_LOW, .difficulty = next}, out);
    number_map_free(&fired);
    return ok;
}
