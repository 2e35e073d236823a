/* Actions that speak, gesture or play a sound. */
#include "ai/world/speech.h"
#include "ai/smart/actions/actions.h"
#include "ai/world/job.h"

/* The loader looks for the group on the script's owner, whoever will speak, unless the target is a
   search for creatures. */
static bool check_speaker(Check *check)
{
    enum { TEXT_OVER = 52, IN_RANGE = 9, WITHIN = 11, CLOSEST = 19 };
    const SmartRecord *record = check->record;
    if (record->source_type != SOURCE_CREATURE)
        return true;
    if (record->event_type == TEXT_OVER)
        return check_text_group(check, 0, record->event_params[1]);
    if (record->target_type == IN_RANGE || record->target_type == WITHIN ||
        record->target_type == CLOSEST)
        return true;
    uint32_t id = (uint32_t)llabs(record->entryorguid);
    const Spawn *spawn = record->entryorguid < 0 ? content_spawn(check->content, id) : NULL;
    return check_text_group(check, 0, spawn ? spawn->entry : id);
}

static void say_line(Unit *speaker, const Job *job)
{
    speech_talk(speaker, (uint8_t)job->a, map_find(speaker->map, job->other));
}

static void talk(ActionCall *call)
{
    enum { GROUP, DURATION, USE_TALK_TARGET, DELAY };
    Unit *speaker = action_record(call)->target_type == TARGET_NONE ? call->self : NULL;
    Unit *addressee = action_invoker(call);
    ARRAY_EACH (target, *call->targets) {
        if (unit_is_object(*target))
            continue;
        bool is_addressed = unit_is_player(*target) || call->params[USE_TALK_TARGET];
        speaker = is_addressed ? call->self : *target;
        addressee = is_addressed ? *target : addressee;
        break;
    }
    if (!speaker || !unit_is_creature(speaker))
        return;
    if (call->mind)
        mind_start_text_timer(call->mind, call->params[GROUP], speaker->entry,
                              call->params[DURATION]);
    unit_defer(speaker, call->params[DELAY],
               (Job){say_line, call->params[GROUP], .other = unit_id(addressee)});
}

static const ActionDef talk_action = {
    .entry = {"talk", BOTH(1),
              .params = {PARAM("group", TEXT_GROUP), PARAM("duration", MS),
                         PARAM("use_talk_target", BOOL), PARAM("delay", MS, IN_AZEROTH)},
              .explain = "say {group} ({use_talk_target?to|by or to} {target}){delay? after "
                         "{delay}}{duration?, lasting {duration}}",
              .check = check_speaker},
    .reads_targets = true,
    .run = talk,
};

static void simple_talk(ActionCall *call, Unit *target)
{
    Unit *invoker = action_invoker(call);
    const Unit *addressee = invoker && unit_is_player(invoker) ? invoker : NULL;
    uint8_t group = (uint8_t)call->params[0];
    if (unit_is_creature(target))
        speech_talk(target, group, addressee);
    else if (unit_is_creature(call->self))
        speech_talk_as(target, call->self->entry, group, addressee);
}

static const ActionDef simple_talk_action = {
    .entry = {"simple_talk", BOTH(84),
              .params = {PARAM("group", TEXT_GROUP), PARAM("duration", MS)},
              .explain = "have {target} say {group}", .check = check_speaker},
    .each_unit = simple_talk,
};

static void play_emote(ActionCall *call, Unit *target)
{
    trace_effect(target, "emote", call->params[0]);
}

static const ActionDef play_emote_action = {
    .entry = {"play_emote", BOTH(5), .params = {PARAM("emote", CLIENT_ID)},
              .explain = "have {target} play emote {emote}"},
    .each_unit = play_emote,
};

static void random_emote(ActionCall *call, Unit *target)
{
    trace_effect(target, "emote", dice_pick_nonzero(call->self, call->params, SMART_PARAMS));
}

static const ActionDef random_emote_action = {
    .entry = {"random_emote", BOTH(10), .params = {CHOICES_OF_SIX("emote", CLIENT_ID)},
              .explain = "have {target} play emote {*}", .check = check_one_of_six_given},
    .each_unit = random_emote,
};

static void sound(ActionCall *call, Unit *target)
{
    trace_effect(target, "sound", call->params[0]);
}

static const ActionDef sound_action = {
    .entry = {"sound", BOTH(4),
              .params = {PARAM("sound", CLIENT_ID), PARAM("only_self", BOOL),
                         PARAM("by_distance", BOOL, .unchecked = true),
                         PARAM("broadcast_text", INT, IN_TRINITY)},
              .explain = "have {target} play sound {sound}"},
    .each_unit = sound,
};

static void random_sound(ActionCall *call, Unit *target)
{
    trace_effect(target, "sound", dice_pick_nonzero(call->self, call->params, 4));
}

static const ActionDef random_sound_action = {
    .entry = {"random_sound", BOTH(115),
              .params = {CHOICES_OF_FOUR("sound", CLIENT_ID),
                         PARAM("only_self", BOOL, LAX_IN_AZEROTH),
                         PARAM("by_distance", BOOL, .unchecked = true)},
              .explain = "have {target} play sound {*}", .check = check_one_of_four_given},
    .each_unit = random_sound,
};

#define MUSIC_OPTIONS \
    PARAM("only_self", BOOL), PARAM("scope", ENUM, .values = "the targets|the zone|the area")

static void play_music(ActionCall *call, uint32_t music, uint32_t scope)
{
    if (scope) {
        trace_effect(call->self, "music", music);
        return;
    }
    ARRAY_EACH (target, *call->targets)
        if (!unit_is_object(*target))
            trace_effect(*target, "music", music);
}

static void music(ActionCall *call)
{
    play_music(call, call->params[0], call->params[2]);
}

static const ActionDef music_action = {
    .entry = {"music", AZEROTH(216), .params = {PARAM("sound", CLIENT_ID), MUSIC_OPTIONS},
              .explain = "play music {sound} to {scope?{scope}|{target}}"},
    .reads_targets = true,
    .run = music,
};

static void random_music(ActionCall *call)
{
    play_music(call, dice_pick_nonzero(call->self, call->params, 4), call->params[5]);
}

static const ActionDef random_music_action = {
    .entry = {"random_music", AZEROTH(217),
              .params = {CHOICES_OF_FOUR("sound", CLIENT_ID), MUSIC_OPTIONS},
              .explain = "play music {*} to {scope?{scope}|{target}}",
              .check = check_one_of_four_given},
    .reads_targets = true,
    .run = random_music,
};

/* The text is in acore_string, which a world does not keep. */
static void player_talk(ActionCall *call, Unit *player)
{
    trace_effect(player, call->params[1] ? "yell_string" : "say_string", call->params[0]);
}

static const ActionDef player_talk_action = {
    .entry = {"player_talk", AZEROTH(220),
              .params = {PARAM("string", INT), PARAM("yell", BOOL, .unchecked = true)},
              .explain = "have {target} {yell?yell|say} server string {string}"},
    .each_player = player_talk,
};

Family speech_actions = {&talk_action.entry,        &simple_talk_action.entry,
                         &play_emote_action.entry,  &random_emote_action.entry,
                         &sound_action.entry,       &random_sound_action.entry,
                         &music_action.entry,       &random_music_action.entry,
                         &player_talk_action.entry, NULL};
