#include "ai/content/rules.h"

const Rules dialect_rules[DIALECT_COUNT] = {
    [DIALECT_TRINITY] =
        {
            .server = "TrinityCore",
            .needs_ai_name = true,
        },
    [DIALECT_AZEROTH] =
        {
            .server = "AzerothCore",
            .only_links_check_link = true,
            .some_events_skip_checks = true,
            .conditions_know_victim = true,
            .pets_count_as_players = true,
        },
};
