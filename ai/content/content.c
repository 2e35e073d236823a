#include "ai/content/content.h"

#include "ai/base/alloc.h"

Content *content_create(void)
{
    Content *content = NEW(Content);
    content->settings = (Settings){
        .locale = "enUS",
        .player_name = "Gamemaster",
        .player_health = 10000,
        .player_level = 80,
        .player_race = 1,
        .player_class = 1,
    };
    return content;
}

void content_free(Content *content)
{
    if (!content)
        return;
    void *arrays[] = {
        content->templates.items,
        content->local_names.items,
        content->spawns.items,
        content->spawn_groups.items,
        content->formations.items,
        content->level_stats.items,
        content->models.items,
        content->factions.items,
        content->group_summons.items,
        content->object_templates.items,
        content->object_spawns.items,
        content->paths[PATHS_WAYPOINT_DATA].items,
        content->paths[PATHS_WAYPOINTS].items,
        content->texts.items,
        content->spells.items,
        content->quests.items,
        content->quest_givers.items,
        content->gossip_options.items,
        content->items.items,
        content->game_events.items,
        content->maps.items,
        content->area_triggers.items,
        content->smart_records.items,
        content->condition_records.items,
        (void *)content->definitions.items,
        content->fingerprints.items,
        content->problems.items,
        content->brain_actions.items,
    };
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    arena_free(&content->arena);
    free(content);
}

void content_report(Content *content, Problem problem, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    problem.code = problem.code ? problem.code : "";
    problem.row = arena_string(&content->arena, problem.row ? problem.row : "");
    problem.message = arena_string(&content->arena, text_string(&message));
    ARRAY_PUSH(content->problems, problem);
    text_free(&message);
}
