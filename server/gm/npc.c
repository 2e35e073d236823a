#include "server/gm/spawns.h"

#include "ai/base/alloc.h"
#include "ai/world/combat.h"
#include "ai/world/creature.h"
#include "ai/world/motion.h"
#include "ai/world/speech.h"

#include <strings.h>

enum { LOOTED_CORPSE_MS = 30000, TEMPORARY_WANDER_YARDS = 4 };

static GmResult add(GmCall *call)
{
    return gm_save(call, gm_edit_here(call, EDIT_ADD_CREATURE, call->args[0].number),
                   gm_select_added);
}

static GmResult add_temporary(GmCall *call)
{
    bool loot = call->args[0].given && call->args[0].number == 0;
    SummonOrder order = {.entry = call->args[1].number,
                         .position = unit_position(call->me),
                         .type = loot ? SUMMON_TIMED_CORPSE : SUMMON_UNTIL_DEATH,
                         .duration_ms = loot ? LOOTED_CORPSE_MS : 0};
    Unit *summon = creature_summon(call->me, &order);
    if (!summon)
        return gm_refuse(call, "There are too many summons already.");
    if (summon->proto->movement_type == MOVEMENT_WANDER && motion_kind(summon) == MOTION_IDLE)
        motion_wander(summon, TEMPORARY_WANDER_YARDS);
    call->session->selection = selection_of(summon);
    return gm_say(call, "Summoned %s, and selected it.", gm_name(call, summon));
}

static GmResult deleted(GmCall *call)
{
    Selection *selection = &call->session->selection;
    if (selection->kind == UNIT_CREATURE && selection->guid == call->job->edit.id)
        *selection = (Selection){0};
    return gm_say(call, "Deleted spawn %u.", call->job->edit.id);
}

static GmResult delete_creature(GmCall *call)
{
    Unit *selected = call->target;
    if (!call->args[0].given && selected && unit_is_creature(selected) && !selected->guid) {
        creature_despawn(selected, 0, 0);
        call->session->selection = (Selection){0};
        return gm_say(call, "Despawned %s.", gm_name(call, selected));
    }
    uint32_t guid = gm_spawn_meant(call);
    return guid ? gm_save(call, (Edit){.kind = EDIT_DELETE_CREATURE, .id = guid}, deleted)
                : GM_REFUSED;
}

static GmResult moved(GmCall *call)
{
    return gm_say(call, "Moved spawn %u here.", call->job->edit.id);
}

static GmResult move(GmCall *call)
{
    uint32_t guid = gm_spawn_meant(call);
    return guid ? gm_save(call, gm_edit_here(call, EDIT_MOVE_CREATURE, guid), moved) : GM_REFUSED;
}

static GmResult evade(GmCall *call)
{
    static const char *const reasons[] = {"NO_HOSTILES", "BOUNDARY", "NO_PATH", "SEQUENCE_BREAK",
                                          "OTHER"};
    const char *first = call->args[0].text;
    bool force = call->args[1].given || (first && strncasecmp("force", first, strlen(first)) == 0);
    bool known = !first || (force && !call->args[1].given);
    for (size_t i = 0; first && i < COUNT_OF(reasons); i++)
        known |= strcasecmp(first, gm_format(call, "EVADE_REASON_%s", reasons[i])) == 0;
    if (!known)
        return gm_refuse(call, "REASON is EVADE_REASON_ and one of NO_HOSTILES, BOUNDARY, NO_PATH, "
                               "SEQUENCE_BREAK and OTHER.");
    if (force)
        evade_set(call->target, false);
    combat_evade(call->target);
    return gm_say(call, "Told %s to evade.", gm_name(call, call->target));
}

static GmResult speak(GmCall *call)
{
    speech_chat(call->target, call->command->variant, call->args[0].text, NULL);
    return GM_OK;
}

static GmResult whisper(GmCall *call)
{
    const Session *listener = call->args[0].session;
    const Unit *addressee = listener ? listener->player->unit : call->me;
    if (addressee->map != call->target->map)
        return gm_refuse(call, "%s is on another map.", gm_name(call, addressee));
    speech_chat(call->target, CHAT_WHISPER, call->args[1].text, addressee);
    return GM_OK;
}

static GmResult play_emote(GmCall *call)
{
    unit_set_look(call->target, LOOK_EMOTE_STATE, call->args[0].number);
    return GM_OK;
}

static GmResult follow(GmCall *call)
{
    motion_follow(call->target, call->me, 1, PI / 2);
    return gm_say(call, "%s follows you.", gm_name(call, call->target));
}

static GmResult stop_following(GmCall *call)
{
    if (motion_kind(call->target) != MOTION_FOLLOW)
        return gm_refuse(call, "%s is not following anyone.", gm_name(call, call->target));
    motion_cancel(call->target, MOTION_FOLLOW);
    return gm_say(call, "%s stops following.", gm_name(call, call->target));
}

#define SPEAK(chat_type) \
    .args = {{"TEXT", .type = ARG_REST}}, .on = GM_ON_CREATURE, .run = speak, .variant = (chat_type)

const GmCommand gm_npc_commands[] = {
    {.name = "npc add",
     .args = {{"ENTRY", .type = ARG_ENTRY}},
     .help = "Add a spawn where you stand, save it and select it.",
     .run = add,
     .variant = UNIT_CREATURE},
    {.name = "npc add temp",
     .args = {{"loot|noloot", ARG_CHOICE, .optional = true}, {"ENTRY", .type = ARG_ENTRY}},
     .help = "Summon a creature and select it. It is not saved, and goes when it dies, or with "
             "loot 30 s later.",
     .run = add_temporary},
    {.name = "npc delete",
     .args = {{"GUID", ARG_SPAWN, .optional = true}},
     .help = "Delete a spawn from the database. The default is the selection; a summon only "
             "despawns.",
     .run = delete_creature},
    {.name = "npc move",
     .args = {{"GUID", ARG_SPAWN, .optional = true}},
     .help = "Move a spawn to where you stand, and save it.",
     .run = move},
    {.name = "npc evade",
     .args = {{"REASON", ARG_WORD, .optional = true}, {"force", ARG_CHOICE, .optional = true}},
     .on = GM_ON_CREATURE,
     .help = "Make it evade, even out of combat. With force, also while it is evading.",
     .run = evade},
    {.name = "npc say", .help = "Make it say something.", SPEAK(CHAT_SAY)},
    {.name = "npc yell", .help = "Make it yell.", SPEAK(CHAT_YELL)},
    {.name = "npc textemote", .help = "Make it emote a text.", SPEAK(CHAT_EMOTE)},
    {.name = "npc whisper",
     .args = {{"NAME", ARG_PLAYER, .optional = true}, {"TEXT", .type = ARG_REST}},
     .on = GM_ON_CREATURE,
     .help = "Make it whisper to a player, or to you.",
     .run = whisper},
    {.name = "npc playemote",
     .args = {{"ID", .type = ARG_NUMBER}},
     .on = GM_ON_CREATURE,
     .help = "Set its emote state.",
     .run = play_emote},
    {.name = "npc follow", .on = GM_ON_CREATURE, .help = "Make it follow you.", .run = follow},
    {.name = "npc follow stop",
     .on = GM_ON_CREATURE,
     .help = "Make it stop following.",
     .run = stop_following},
    {0},
};
