#include "server/gm/gm.h"

#include "server/text/words.h"

#include <stdio.h>
#include <strings.h>

enum { HIGHEST_LEVEL = 255, HIGHEST_CLASS = 11 };

static GmResult set_gm(GmCall *call)
{
    bool on = call->command->variant;
    player_set_gm(call->session->player, on);
    return gm_say(call, on ? "GM mode is on: creatures ignore you."
                           : "GM mode is off: creatures can see and attack you.");
}

static GmResult cheat_god(GmCall *call)
{
    Player *player = call->session->player;
    player->god = call->args[0].given ? call->args[0].number != 0 : !player->god;
    return gm_say(call, "God mode is %s.", on_or_off(player->god));
}

static GmResult set_level(GmCall *call)
{
    bool relative = call->command->variant;
    int64_t level = (int64_t)call->args[1].integer + (relative ? call->target->level : 0);
    level = level < 1 ? 1 : level;
    unit_set_level(call->target, level > HIGHEST_LEVEL ? HIGHEST_LEVEL : (uint32_t)level);
    return gm_say(call, "%s is level %u.", gm_name(call, call->target), call->target->level);
}

static GmResult set_race(GmCall *call)
{
    const Race *race = race_by_name(call->args[0].text);
    if (!race) {
        text_printf(&call->reply, "There is no race '%s'. There are:", call->args[0].text);
        for (uint32_t id = 1; id <= UINT8_MAX; id++) {
            if (race_by_id(id))
                text_printf(&call->reply, "%s %s", id == 1 ? "" : ",", race_by_id(id)->name);
        }
        return GM_REFUSED;
    }
    call->target->player->race = race->id;
    return gm_say(call, "%s's race is %s, of the %s.", gm_name(call, call->target), race->name,
                  race->team == TEAM_HORDE ? "Horde" : "Alliance");
}

static GmResult set_class(GmCall *call)
{
    for (uint32_t id = 1; id <= HIGHEST_CLASS; id++) {
        if (class_name(id) && strcasecmp(class_name(id), call->args[0].text) == 0) {
            call->target->player->unit_class = (uint8_t)id;
            return gm_say(call, "%s's class is %s.", gm_name(call, call->target), class_name(id));
        }
    }
    return gm_refuse(call, "There is no class '%s'.", call->args[0].text);
}

static GmResult set_name(GmCall *call)
{
    const char *name = call->args[0].text;
    const Session *holder = session_named(call->simulation, name);
    if (strlen(name) >= PLAYER_NAME_SIZE)
        return gm_refuse(call, "A name has at most %d bytes.", PLAYER_NAME_SIZE - 1);
    if (strchr("+-0123456789", name[0]))
        return gm_refuse(call, "A name starts with a letter.");
    if (holder && holder != call->session)
        return gm_refuse(call, "Another player is called %s.", name);
    snprintf(call->session->player->name, PLAYER_NAME_SIZE, "%s", name);
    return gm_say(call, "You are %s.", name);
}

static GmResult set_zone(GmCall *call)
{
    Player *player = call->target->player;
    player->zone = call->args[0].number;
    player->area = call->args[1].number;
    return gm_say(call, "%s is in zone %u, area %u.", player->name, player->zone, player->area);
}

static GmResult set_gender(GmCall *call)
{
    Player *player = call->target->player;
    player->gender = (uint8_t)call->args[0].number;
    return gm_say(call, "%s is %s.", player->name, player->gender ? "female" : "male");
}

static GmResult set_health(GmCall *call)
{
    if (!call->target->alive)
        return gm_refuse(call, "%s is dead; .revive first.", gm_name(call, call->target));
    unit_set_max_health(call->target, call->args[0].number);
    unit_set_health(call->target, call->args[0].number);
    return gm_say(call, "%s has %u health.", gm_name(call, call->target), call->target->health);
}

static GmResult set_phase(GmCall *call)
{
    unit_set_phase_mask(call->target, call->args[0].number);
    return gm_say(call, "%s has phase mask %u.", gm_name(call, call->target), call->args[0].number);
}

static GmResult revive(GmCall *call)
{
    player_revive(call->target->player);
    return gm_say(call, "%s is alive, with %u health.", gm_name(call, call->target),
                  call->target->health);
}

static GmResult learn(GmCall *call)
{
    Player *player = call->target->player;
    uint32_t spell = call->args[0].number;
    bool learning = call->command->variant;
    bool known = player_trait(player, TRAIT_SPELL, spell) != 0;
    if (known == learning && !call->args[1].given)
        return gm_refuse(call, "%s %s spell %u.", player->name,
                         known ? "already knows" : "does not know", spell);
    player_set_trait(player, TRAIT_SPELL, spell, learning);
    return gm_say(call, "%s %s spell %u.", player->name, learning ? "knows" : "forgets", spell);
}

static GmResult add_item(GmCall *call)
{
    Player *player = call->target->player;
    uint32_t id = call->args[0].number;
    const Item *item = content_item(call->content, id);
    if (!item && call->content->items.count > 0)
        return gm_refuse(call, "There is no item %u in item_template.", id);
    player_change_items(player, id, call->args[1].integer ? call->args[1].integer : 1);
    return gm_say(call, "%s has %d of %s (%u).", player->name, player_trait(player, TRAIT_ITEM, id),
                  item ? item->name : "item", id);
}

#define RANKS "hated|hostile|unfriendly|neutral|friendly|honored|revered|exalted"

static GmResult set_reputation(GmCall *call)
{
    static const int32_t rank_starts[] = {-42000, -6000, -3000, 0, 3000, 9000, 21000, 42000};
    const int32_t most = 42999;
    const Arg *args = call->args;
    if (!args[1].given && !args[2].given)
        return gm_refuse(call, "Give a number of points, or a rank: " RANKS ".");
    int64_t points = (int64_t)args[2].integer + (args[1].given ? rank_starts[args[1].number] : 0);
    points = points < rank_starts[0] ? rank_starts[0] : points;
    points = points > most ? most : points;
    Player *player = call->target->player;
    player_set_trait(player, TRAIT_REPUTATION, args[0].number, (int32_t)points);
    return gm_say(call, "%s has %d reputation with faction %u.", player->name, (int)points,
                  args[0].number);
}

/* The variant is the TraitKind. The arguments are an id, then a value that defaults to 1. */
static GmResult set_trait(GmCall *call)
{
    static const char *const nouns[] = {[TRAIT_EQUIPPED] = "equipped item",
                                        [TRAIT_SKILL] = "skill",
                                        [TRAIT_ACHIEVEMENT] = "achievement",
                                        [TRAIT_TITLE] = "title"};
    Player *player = call->target->player;
    TraitKind kind = (TraitKind)call->command->variant;
    int32_t value = call->args[1].given ? (int32_t)call->args[1].number : 1;
    player_set_trait(player, kind, call->args[0].number, value);
    return gm_say(call, "%s %s %s %u%s.", player->name, value ? "has" : "does not have",
                  nouns[kind], call->args[0].number,
                  value > 1 ? gm_format(call, " at %d", value) : "");
}

static GmResult set_drunk(GmCall *call)
{
    Player *player = call->target->player;
    player_set_trait(player, TRAIT_DRUNKENNESS, 0, (int32_t)call->args[0].number);
    return gm_say(call, "%s is %u%% drunk.", player->name, call->args[0].number);
}

#define NAME                                 \
    {                                        \
        "NAME", ARG_PLAYER, .optional = true \
    }
#define SPELL                           \
    {                                   \
        "SPELL", ARG_NUMBER, .least = 1 \
    }
#define ALL_RANKS                           \
    {                                       \
        "all", ARG_CHOICE, .optional = true \
    }
#define TRAIT(kind) .on = GM_ON_PLAYER, .run = set_trait, .variant = (kind)
#define ID_AND_SWITCH                              \
    {                                              \
        {"ID", ARG_NUMBER, .least = 1},            \
        {                                          \
            "on|off", ARG_SWITCH, .optional = true \
        }                                          \
    }

const GmCommand gm_player_commands[] = {
    {.name = "gm on",
     .help = "Be ignored by creatures. Your fights end.",
     .run = set_gm,
     .variant = true},
    {.name = "gm off", .help = "Be seen and attacked as a player is.", .run = set_gm},
    {.name = "cheat god",
     .args = {{"on|off", ARG_SWITCH, .optional = true}},
     .help = "Take no damage, though still attacked. Alone, it toggles.",
     .run = cheat_god},
    {.name = "revive",
     .args = {NAME},
     .on = GM_ON_PLAYER,
     .help = "Come back to life, with full health.",
     .run = revive},
    {.name = "levelup",
     .args = {NAME, {"LEVELS", .type = ARG_SIGNED}},
     .on = GM_ON_PLAYER,
     .help = "Gain levels, or lose them.",
     .run = set_level,
     .variant = true},
    {.name = "character level",
     .args = {NAME, {"LEVEL", .type = ARG_SIGNED}},
     .on = GM_ON_PLAYER,
     .help = "Set the level, from 1 to 255.",
     .run = set_level},
    {.name = "character race",
     .args = {{"RACE", .type = ARG_REST}},
     .on = GM_ON_PLAYER,
     .help = "Set the race and its team. The faction stays.",
     .run = set_race},
    {.name = "character class",
     .args = {{"CLASS", .type = ARG_REST}},
     .on = GM_ON_PLAYER,
     .help = "Set the class, by name.",
     .run = set_class},
    {.name = "character name",
     .args = {{"NAME", .type = ARG_WORD}},
     .help = "Change your name.",
     .run = set_name},
    {.name = "character zone",
     .args = {{"ZONE", .type = ARG_NUMBER}, {"AREA", ARG_NUMBER, .optional = true}},
     .on = GM_ON_PLAYER,
     .help = "Set the zone and area that conditions see.",
     .run = set_zone},
    {.name = "character equip",
     .args = ID_AND_SWITCH,
     .help = "Wear an item, or take it off.",
     TRAIT(TRAIT_EQUIPPED)},
    {.name = "modify hp",
     .args = {{"HEALTH", ARG_NUMBER, .least = 1}},
     .on = GM_ON_PLAYER,
     .help = "Set a player's health and its maximum.",
     .run = set_health},
    {.name = "modify gender",
     .args = {{"male|female", .type = ARG_CHOICE}},
     .on = GM_ON_PLAYER,
     .help = "Set the gender.",
     .run = set_gender},
    {.name = "modify phase",
     .args = {{"MASK", .type = ARG_NUMBER}},
     .on = GM_ON_PLAYER,
     .help = "Set a player's visibility phases.",
     .run = set_phase},
    {.name = "modify drunk",
     .args = {{"PERCENT", ARG_NUMBER, .most = 100}},
     .on = GM_ON_PLAYER,
     .help = "Set how drunk a player is.",
     .run = set_drunk},
    {.name = "modify reputation",
     .args = {{"FACTION", ARG_NUMBER, .least = 1},
              {RANKS, ARG_CHOICE, .optional = true},
              {"POINTS", ARG_SIGNED, .optional = true}},
     .on = GM_ON_PLAYER,
     .help = "Set a reputation. Points count from the start of the rank, or from neutral.",
     .run = set_reputation},
    {.name = "learn",
     .args = {SPELL, ALL_RANKS},
     .on = GM_ON_PLAYER,
     .help = "Learn a spell.",
     .run = learn,
     .variant = true},
    {.name = "unlearn",
     .args = {SPELL, ALL_RANKS},
     .on = GM_ON_PLAYER,
     .help = "Forget a spell.",
     .run = learn},
    {.name = "additem",
     .args = {{"ITEM", ARG_NUMBER, .least = 1}, {"COUNT", ARG_SIGNED, .optional = true}},
     .on = GM_ON_PLAYER,
     .help = "Get items. A negative count takes them away.",
     .run = add_item},
    {.name = "setskill",
     .args = {{"SKILL", ARG_NUMBER, .least = 1}, {"VALUE", ARG_NUMBER, .most = UINT16_MAX}},
     .help = "Set a skill's value.",
     TRAIT(TRAIT_SKILL)},
    {.name = "achievement add",
     .args = ID_AND_SWITCH,
     .help = "Earn an achievement, or with off, lose it.",
     TRAIT(TRAIT_ACHIEVEMENT)},
    {.name = "titles add",
     .args = ID_AND_SWITCH,
     .help = "Earn a title, or with off, lose it.",
     TRAIT(TRAIT_TITLE)},
    {0},
};
