#include "server/gm/gm.h"

extern const GmCommand gm_travel_commands[];
extern const GmCommand gm_lookup_commands[];
extern const GmCommand gm_inspect_commands[];
extern const GmCommand gm_explain_commands[];
extern const GmCommand gm_player_commands[];
extern const GmCommand gm_quest_commands[];
extern const GmCommand gm_combat_commands[];
extern const GmCommand gm_npc_commands[];
extern const GmCommand gm_npc_set_commands[];
extern const GmCommand gm_object_commands[];
extern const GmCommand gm_clock_commands[];
extern const GmCommand gm_watch_commands[];
extern const GmCommand gm_database_commands[];
extern const GmCommand gm_server_commands[];
extern const GmCommand gm_console_commands[];

/* In the order of .help and of docs/console.md. */
const GmFamily gm_families[] = {
    {"Moving and selecting", gm_travel_commands},
    {"Finding things", gm_lookup_commands},
    {"Inspecting", gm_inspect_commands},
    {"The player", gm_player_commands},
    {"Quests and gossip", gm_quest_commands},
    {"Fighting", gm_combat_commands},
    {"Creatures", gm_npc_commands},
    {"Changing a creature", gm_npc_set_commands},
    {"Objects and events", gm_object_commands},
    {"Time and chance", gm_clock_commands},
    {"Reading a script", gm_explain_commands},
    {"Debugging and testing", gm_watch_commands},
    {"The database", gm_database_commands},
    {"The server", gm_server_commands},
    {"The console", gm_console_commands},
    {0},
};
