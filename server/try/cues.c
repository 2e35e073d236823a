#include "server/try/cues.h"

#include "ai/base/alloc.h"
#include "ai/world/map.h"

enum { ANY_SPELL = 133, CLOSE_YARDS = 2 };

void cue_stand_at(Take *take, float yards)
{
    const Unit *unit = take_unit(take);
    if (!unit)
        return;
    Position at = unit_position(unit);
    take_quietly(take, ".go xyz %.2f %.2f %.2f %u", (double)(at.x + (at.x > 0 ? -yards : yards)),
                 (double)at.y, (double)at.z, map_id(unit->map));
}

/* A patch seldom brings the menus and quest links that a click needs. The script hears it anyway.
 */
static void insist(Take *take, NoticeKind kind, uint32_t a, uint32_t b)
{
    Unit *unit = take_unit(take);
    if (!unit || !unit->alive)
        return;
    take_narrate(take, "The script gets the event all the same.");
    brain_notify(unit, (Notice){kind, take_player(take), a, b});
    world_flush(take->simulation->world);
}

static void say_hello(Take *take, const uint32_t *params)
{
    (void)params;
    if (!take_command(take,
                      take->subject->type == SOURCE_OBJECT ? ".gobject use" : ".gossip hello"))
        insist(take, NOTICE_GOSSIP_HELLO, 0, 0);
}

static void choose_option(Take *take, const uint32_t *params)
{
    const Player *player = take->session->player;
    if (!player->gossip.open || player->gossip.menu != params[0])
        take_quietly(take, ".gossip hello");
    if (!take_command(take, ".gossip select %u %u", params[0], params[1]))
        insist(take, NOTICE_GOSSIP_SELECT, params[0], params[1]);
}

static void accept_quest(Take *take, const uint32_t *params)
{
    take_quietly(take, ".quest remove %u", params[0]);
    if (take_command(take, ".quest accept %u", params[0]))
        return;
    take_quietly(take, ".quest add %u", params[0]);
    insist(take, NOTICE_QUEST_ACCEPTED, params[0], 0);
}

static void turn_in_quest(Take *take, const uint32_t *params)
{
    take_quietly(take, ".quest add %u", params[0]);
    take_quietly(take, ".quest complete %u", params[0]);
    if (take_command(take, ".quest turnin %u", params[0]))
        return;
    take_quietly(take, ".quest reward %u", params[0]);
    insist(take, NOTICE_QUEST_REWARDED, params[0], 0);
}

static void cast(Take *take, const uint32_t *params)
{
    take_command(take, ".cast %u triggered", params[0] ? params[0] : ANY_SPELL);
}

static void send_data(Take *take, const uint32_t *params)
{
    if (take->subject->type == SOURCE_CREATURE) {
        take_command(take, ".npc set data %u %u", params[0], params[1]);
        return;
    }
    take_narrate(take, "It is sent data %u = %u.", params[0], params[1]);
    brain_notify(take_unit(take), (Notice){NOTICE_DATA, NULL, params[0], params[1]});
}

static void emote(Take *take, const uint32_t *params)
{
    take_command(take, ".emote %u", params[0]);
}

static void click(Take *take, const uint32_t *params)
{
    (void)params;
    take_command(take, ".spellclick");
}

static void start_event(Take *take, const uint32_t *params)
{
    take_command(take, ".event start %u", params[0]);
}

static void end_event(Take *take, const uint32_t *params)
{
    take_quietly(take, ".event start %u", params[0]);
    take_command(take, ".event stop %u", params[0]);
}

static void add_then_remove_aura(Take *take, const uint32_t *params)
{
    if (!content_spell(take->simulation->content, params[0])) {
        take_narrate(take, "Spell %u leaves no aura until sim_spell gives it an aura_ms.",
                     params[0]);
    } else if (take_command(take, ".aura %u", params[0])) {
        take_settle(take, "");
        take_command(take, ".unaura %u", params[0]);
    }
}

static void bring_creature(Take *take, const uint32_t *params)
{
    if (params[1])
        take_command(take, ".npc add temp %u", params[1]);
}

static void kill_summons(Take *take, const uint32_t *params)
{
    (void)params;
    for (uint32_t i = 0, count = take->involved.count; i < count && take_unit(take); i++) {
        const Unit *unit = map_find(take_unit(take)->map, take->involved.items[i]);
        if (unit && unit->alive && unit_is_creature(unit) &&
            unit_summoner(unit) == take_unit(take)) {
            take_narrate(take, "You turn to its summon.");
            take->session->selection = selection_of(unit);
            take_command(take, ".die");
        }
    }
}

typedef struct {
    const char *events;
    size_t telling_params; /* Those that the cue depends on. */
    void (*give)(Take *take, const uint32_t *params);
} Cue;

static const Cue cues[] = {
    {" gossip_hello go_loot_state_changed ", 0, say_hello},
    {" gossip_select ", 2, choose_option},
    {" accepted_quest ", 1, accept_quest},
    {" reward_quest ", 1, turn_in_quest},
    {" spellhit ", 1, cast},
    {" data_set ", 2, send_data},
    {" receive_emote ", 1, emote},
    {" on_spellclick ", 0, click},
    {" game_event_start ", 1, start_event},
    {" game_event_end ", 1, end_event},
    {" has_aura on_aura_applied on_aura_removed ", 1, add_then_remove_aura},
    {" distance_creature ", 2, bring_creature},
    {" summoned_unit_dies ", 0, kill_summons},
};

static const Cue *cue_of(const Row *row)
{
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        if (row_waits_for(row, cues[i].events))
            return &cues[i];
    }
    return NULL;
}

bool cue_exists(const Row *row)
{
    return cue_of(row) != NULL;
}

bool cue_is_same(const Row *a, const Row *b)
{
    const Cue *cue = cue_of(a);
    return cue && cue == cue_of(b) &&
           memcmp(a->record->event_params, b->record->event_params,
                  cue->telling_params * sizeof(uint32_t)) == 0;
}

void cue_give(Take *take, const Row *row)
{
    const Unit *unit = take_unit(take);
    if (!unit || !unit->alive)
        return;
    cue_stand_at(take, CLOSE_YARDS);
    cue_of(row)->give(take, row->record->event_params);
    take_settle(take, "");
}

/* Commands, separated by ';', that take the condition's first value. */
static const struct {
    const char *condition;
    const char *commands;
} means[] = {
    {"questtaken", ".quest add"},
    {"quest_objective_progress", ".quest add"},
    {"quest_complete", ".quest add;.quest complete"},
    {"questrewarded", ".quest add;.quest complete;.quest reward"},
    {"item", ".additem"},
    {"item_equipped", ".additem;.character equip"},
    {"spell", ".learn"},
    {"achievement", ".achievement add"},
    {"title", ".titles add"},
    {"active_event", ".event start"},
    {"zoneid", ".character zone"},
    {"areaid", ".character zone 0"},
    {"level", ".character level"},
    {"near_creature", ".npc add temp"},
    {"near_gameobject", ".gobject add temp"},
};

static const char *means_for(const Row *row, const Condition *condition)
{
    if (!condition->def || condition->record->negated ||
        condition->record->else_group != row->conditions->items[0].record->else_group)
        return "";
    for (size_t i = 0; i < COUNT_OF(means); i++) {
        if (strcmp(means[i].condition, condition->def->entry.name) == 0)
            return means[i].commands;
    }
    return "";
}

bool cue_can_meet_conditions(const Row *row)
{
    for (uint32_t i = 0; row->conditions && i < row->conditions->count; i++) {
        if (*means_for(row, &row->conditions->items[i]))
            return true;
    }
    return false;
}

void cue_meet_conditions(Take *take, const Row *row)
{
    for (uint32_t i = 0; row->conditions && i < row->conditions->count; i++) {
        const Condition *condition = &row->conditions->items[i];
        for (const char *at = means_for(row, condition); *at; at += *at == ';') {
            int length = (int)strcspn(at, ";");
            take_command(take, "%.*s %u", length, at, condition->record->values[0]);
            at += length;
        }
    }
}
