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
    if (subject->spawn && !is_object)
        take_quietly(take, ".npc delete %u", subject->spawn->guid);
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

static void approach(Take *take)
{
    const Unit *unit = take_unit(take);
    if (!unit || !unit_is_creature(unit) ||
        faction_reaction(unit->faction, take_player(take)->faction) == REACTION_HOSTILE)
        return;
    take->heading = "You come near";
    cue_stand_at(take, OUT_OF_SIGHT_YARDS);
    take_quietly(take, ".gm off");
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
    if (!take_begin(&take, plan.dice, plan.seed_offset))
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

static bool misses_any(const Subject *subject, NumberMap *fired, const Row *only)
{
    Take view = {.subject = subject, .fired = fired};
    ARRAY_EACH (row, subject->rows) {
        if ((!only || *row == only) && !take_has_fired(&view, *row))
            return true;
    }
    return false;
}

bool director_play(Studio *studio, const Subject *subject, Text *out)
{
    static const Plan retakes[] = {
        {"= Afresh, straight into the fight", DICE_LOW, 0, true, NULL},
        {"= Afresh, with the dice high", DICE_HIGH, 0, false, NULL},
        {"= Afresh, with fair dice", DICE_FAIR, 0, false, NULL},
        {"= Afresh, with fair dice", DICE_FAIR, 1, false, NULL},
        {"= Afresh, with fair dice", DICE_FAIR, 2, false, NULL},
    };
    NumberMap fired = {0};
    add_title(out, subject, studio->colour);
    bool ok = run_take(studio, subject, &fired, (Plan){.dice = DICE_LOW}, out);
    uint32_t focused = 0;
    ARRAY_EACH (row, subject->rows) {
        if (!ok || !misses_any(subject, &fired, *row) ||
            !(cue_exists(*row) || cue_can_meet_conditions(*row)) || focused++ >= MOST_FOCUSED_TAKES)
            continue;
        Text title = {0};
        text_printf(&title, "= Afresh, for %srow %u", row_is_step(*row) ? "a list's " : "",
                    (*row)->record->id);
        ok = run_take(studio, subject, &fired, (Plan){title.bytes, DICE_LOW, .focus = *row}, out);
        text_free(&title);
    }
    for (size_t i = 0; ok && i < COUNT_OF(retakes) && misses_any(subject, &fired, NULL); i++)
        ok = run_take(studio, subject, &fired, retakes[i], out);
    number_map_free(&fired);
    return ok;
}
