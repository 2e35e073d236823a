#include <ctype.h>

#include "ai/base/alloc.h"
#include "ai/world/player.h"

static const Race races[] = {
    {"Human", 1, TEAM_ALLIANCE, 1},      {"Orc", 2, TEAM_HORDE, 2},
    {"Dwarf", 3, TEAM_ALLIANCE, 3},      {"Night Elf", 4, TEAM_ALLIANCE, 4},
    {"Undead", 5, TEAM_HORDE, 5},        {"Tauren", 6, TEAM_HORDE, 6},
    {"Gnome", 7, TEAM_ALLIANCE, 115},    {"Troll", 8, TEAM_HORDE, 116},
    {"Blood Elf", 10, TEAM_HORDE, 1610}, {"Draenei", 11, TEAM_ALLIANCE, 1629},
};

const Race *race_by_id(uint32_t id)
{
    for (size_t i = 0; i < COUNT_OF(races); i++) {
        if (races[i].id == id)
            return &races[i];
    }
    return NULL;
}

static bool same_letters(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " _-");
        b += strspn(b, " _-");
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return false;
        if (!*a)
            return true;
    }
}

const Race *race_by_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(races); i++) {
        if (same_letters(races[i].name, name))
            return &races[i];
    }
    return NULL;
}

const char *class_name(uint32_t id)
{
    static const char *const names[] = {
        [1] = "Warrior",      [2] = "Paladin", [3] = "Hunter", [4] = "Rogue",   [5] = "Priest",
        [6] = "Death Knight", [7] = "Shaman",  [8] = "Mage",   [9] = "Warlock", [11] = "Druid",
    };
    return id < COUNT_OF(names) ? names[id] : NULL;
}

uint32_t player_team(const Player *player)
{
    const Race *race = race_by_id(player->race);
    return race ? race->team : TEAM_ALLIANCE;
}
