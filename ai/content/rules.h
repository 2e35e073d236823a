/* Where the two servers' loaders and engines differ. What an id means in each is in the catalogue.
 */
#pragma once

#include "ai/content/content.h"

typedef struct Rules {
    const char *server;

    /* The loader. */
    bool needs_ai_name;           /* Rows of a template with another AIName are rejected. */
    bool only_links_check_link;   /* Other events may link to their own id. */
    bool some_events_skip_checks; /* Of the action: kills and sightings. */

    /* Conditions. */
    bool conditions_know_victim; /* As ConditionTarget 2. */
    bool pets_count_as_players;

    /* Scripts. */
    bool appears_at_creation;   /* It is reset and then spawns, before its first update. */
    bool reset_forgets;         /* The phase and the counters. */
    bool entry_rows_may_follow; /* A spawn's own, if the template has EXTRA_KEEPS_ENTRY_ROWS. */
    bool links_roll_chance;
    bool link_takes_first_id;   /* And fails if that row is no link event. */
    bool arms_after_action;     /* A polled row; so a failed cast waits its repeat time. */
    bool flight_waits_for_cast; /* Rather than for control. */
    bool timers_run_while_evading;
    bool lists_take_invoker;  /* The caller's last one. */
    bool casts_survive_aggro; /* Only a channel would be cut, and sim_spell has none. */
    bool passive_cannot_attack;
    bool owned_evade_home;
    bool keeps_data;
    uint8_t chance_shortfall; /* A chance under 100 passes this much less often. */
    uint8_t deepest_raise;
    uint32_t waiting_row_ms; /* Between the tries of a row that waits for a cast. */
    uint32_t failed_conditions_least_ms;

    /* Paths. */
    bool escorts_stand_apart; /* They set off at once, skip delays and share no event with paths. */
    bool arrivals_name_points; /* Rather than indexes. */
    bool escorts_end_quietly; /* A natural end is no stop, and a return no arrival or resumption. */
    bool pauses_count_in_combat; /* And one of 0 ms ends at once. */
    bool death_precedes_failure; /* Of an escort. */

    /* Creatures. */
    bool same_creature_respawns;   /* With its brain; meanwhile scripts can find it, dead. */
    bool attacks_on_sight;         /* Rather than engaging, and attacking at its next update. */
    bool plain_aggro_radius;       /* Not less its reach, and its level is not capped. */
    bool turns_and_flights_arrive; /* And a turn interrupts a movement, rather than ending its leg.
                                    */
    bool followers_keep_angle;     /* Even when they are near enough. */
    uint32_t still_after_cast_ms;  /* After one with a cast time, finished or not. */
    uint32_t calm_after_respawn_ms;
    float own_leash; /* How far it may stray from home; 0 measures its target instead. */
    uint32_t assistance_delay_ms;
    uint32_t assistance_repeat_ms; /* 0 calls once. */
    uint32_t corpse_s;
} Rules;

enum { EXTRA_KEEPS_ENTRY_ROWS = 0x8000000 }; /* flags_extra */

extern const Rules dialect_rules[DIALECT_COUNT];

static inline const Rules *content_rules(const Content *content)
{
    return &dialect_rules[content->settings.dialect];
}
