/* References to other tables that the loader does not follow. */
#include "db/check/lint.h"

static bool has_group(const Lint *lint, uint32_t entry, uint32_t group)
{
    return content_text_group(lint->content, entry, (uint8_t)group).count > 0;
}

/* Lines are found under the speaker's current entry, which action 36 may have changed. */
static bool can_say(const Lint *lint, const Sheet *speaker, uint32_t group)
{
    ARRAY_EACH (after, speaker->becomes)
        if (has_group(lint, (*after)->entry, group))
            return true;
    return !sheet_template(lint->atlas, speaker) || has_group(lint, speaker->entry, group);
}

void find_text_missing(Lint *lint, const Line *line)
{
    const SmartRecord *record = line->record;
    const Sheets *speakers = line_speakers(line);
    uint32_t group = record->action_params[0];
    if (!speakers)
        return;
    ARRAY_EACH (speaker, *speakers) {
        if (!can_say(lint, *speaker, group)) {
            report_row(lint, line, "%s is to say text group %u, but creature_text has no such row",
                       lint_name(lint, *speaker), group);
            report_mend(lint,
                        "Add a creature_text row with CreatureID %u and GroupID %u, or name a "
                        "group that it has.",
                        (*speaker)->entry, group);
            return;
        }
    }
}

static void check_spawn_target(Lint *lint, const Line *line)
{
    uint32_t guid = line->record->target_params[0], entry = line->record->target_params[1];
    const Spawn *spawn = content_spawn(lint->content, guid);
    if (!spawn) {
        report_row(lint, line, "target_param1 is %u, but creature has no such guid", guid);
        return;
    }
    const Sheet *sheet = line->aimed_at.count ? line->aimed_at.items[0] : NULL;
    if (entry &&
        !IS_ONE_OF(entry, spawn->entry, spawn->other_entries[0], spawn->other_entries[1]) &&
        sheet && !sheet->becomes.count)
        report_row(lint, line, "target_param2 is %u, but spawn %u is of entry %u", entry, guid,
                   spawn->entry);
}

void find_creature_missing(Lint *lint, const Line *line)
{
    uint32_t target = line->record->target_type, entry = line->record->target_params[0];
    if (!line_reads_targets(line))
        return;
    if (target == AT_CREATURE_SPAWN)
        check_spawn_target(lint, line);
    else if (target == AT_CLOSEST_CREATURE && entry && !content_template(lint->content, entry))
        report_row(lint, line, "target_param1 is %u, but creature_template has no such row", entry);
}

static const char *const path_tables[PATH_TABLE_COUNT] = {"waypoint_data", "waypoints"};

static PathTable escort_table(const Lint *lint)
{
    return lint_is_azeroth(lint) ? PATHS_WAYPOINTS : PATHS_WAYPOINT_DATA;
}

static void report_path(Lint *lint, const Line *line, const char *use, PathTable table, uint32_t id)
{
    PathTable other = table == PATHS_WAYPOINTS ? PATHS_WAYPOINT_DATA : PATHS_WAYPOINTS;
    if (!content_path(lint->content, other, id)) {
        report_row(lint, line, "it %s path %u, but %s has no such path", use, id,
                   path_tables[table]);
        return;
    }
    report_row(lint, line, "it %s path %u, which is in %s, but the server reads %s for this", use,
               id, path_tables[other], path_tables[table]);
    report_mend(lint, "Move the path to %s%s.", path_tables[table],
                lint_is_azeroth(lint) ? "" : ", or make the world with --legacy");
}

static void check_path_range(Lint *lint, const Line *line, PathTable table, uint32_t least,
                             uint32_t most)
{
    uint64_t id = least;
    while (id <= most && content_path(lint->content, table, (uint32_t)id))
        id++;
    if (id <= most)
        report_path(lint, line, "may start", table, (uint32_t)id);
}

static void check_path_action(Lint *lint, const Line *line)
{
    uint32_t action = line->action ? line->record->action_type : 0;
    const uint32_t *params = line->record->action_params;
    PathTable source = params[2] ? PATHS_WAYPOINTS : PATHS_WAYPOINT_DATA;
    if (action == DO_AZEROTH_START_PATH && !content_path(lint->content, source, params[0]))
        report_path(lint, line, "starts", source, params[0]);
    if (action == DO_AZEROTH_RANDOM_PATH)
        check_path_range(lint, line, PATHS_WAYPOINT_DATA, params[0], params[1]);
    if (action == DO_START_CLOSEST_PATH && lint_is_azeroth(lint))
        check_path_range(lint, line, PATHS_WAYPOINTS, params[0], params[1]);
    for (uint32_t i = 0;
         action == DO_START_CLOSEST_PATH && !lint_is_azeroth(lint) && i < SMART_PARAMS; i++) {
        if (params[i] && !content_escort_path(lint->content, params[i])) {
            report_path(lint, line, "may start", PATHS_WAYPOINT_DATA, params[i]);
            return;
        }
    }
}

static bool has_point(const Path *path, uint32_t point)
{
    for (uint32_t i = 0; path && i < path->count; i++)
        if (point == 0 || path->items[i].point == point)
            return true;
    return false;
}

static void check_path_event(Lint *lint, const Line *line)
{
    const Content *content = lint->content;
    uint32_t point = line->record->event_params[0], id = line->record->event_params[1];
    uint32_t event = line->record->event_type;
    bool is_plain = IS_ONE_OF(event, ON_AZEROTH_POINT_REACHED, ON_AZEROTH_PATH_ENDED);
    if (!id || !line->event ||
        !(is_plain || IS_ONE_OF(event, ON_POINT_REACHED, ON_PATH_PAUSED, ON_PATH_RESUMED,
                                ON_PATH_STOPPED, ON_PATH_ENDED)))
        return;
    const Path *escort = content_escort_path(content, id);
    const Path *plain =
        is_plain || !lint_is_azeroth(lint) ? content_path(content, PATHS_WAYPOINT_DATA, id) : NULL;
    if (has_point(escort, point) || has_point(plain, point))
        return;
    if (escort || plain)
        report_row(lint, line, "it waits for point %u of path %u, which has no such point", point,
                   id);
    else
        report_path(lint, line, "waits for", is_plain ? PATHS_WAYPOINT_DATA : escort_table(lint),
                    id);
    report_effect(lint, "The row never runs, so the creature walks past its scene.");
}

void find_path_missing(Lint *lint, const Line *line)
{
    check_path_event(lint, line);
    check_path_action(lint, line);
}

void find_gossip_option_missing(Lint *lint, const Line *line)
{
    uint32_t menu = line->record->event_params[0], id = line->record->event_params[1];
    if (!line_is_on(line, ON_GOSSIP_SELECT))
        return;
    GossipOptions options = content_gossip_options(lint->content, menu);
    if (options.count == 0)
        options = content_gossip_options(lint->content, 0);
    ARRAY_EACH (option, options)
        if (option->id == id)
            return;
    report_row(lint, line, "gossip_menu_option has no row with MenuID %u and OptionID %u", menu,
               id);
}
