#include "server/sim/scenario.h"

#include "db/mysql/source.h"
#include "server/gm/gm.h"

#include <errno.h>

void scenario_parse(Scenario *scenario, const char *name, const char *text)
{
    scenario->name = arena_string(&scenario->arena, name);
    Text line = {0};
    Text command = {0};
    for (uint32_t number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        text_truncate(&line, 0);
        text_truncate(&command, 0);
        text_add_bytes(&line, text, length);
        gm_strip(&command, text_string(&line));
        if (command.length > 0)
            ARRAY_PUSH(scenario->lines,
                       (ScenarioLine){number, arena_string(&scenario->arena, command.bytes)});
        text += text[length] ? length + 1 : length;
    }
    text_free(&line);
    text_free(&command);
}

bool scenario_read(Scenario *scenario, const char *path, Text *error)
{
    const char *name = strcmp(path, "-") == 0 ? "stdin" : path;
    Source *source = source_open(path);
    if (!source) {
        text_printf(error, "%s: %s", name, strerror(errno));
        return false;
    }
    Text text = {0};
    bool binary = false;
    for (size_t at = 0; !binary && source_read(source, &text); at = text.length)
        binary = strlen(text_string(&text) + at) < text.length - at;
    const char *failure = binary ? "not a text file" : source_failure(source);
    if (failure)
        text_printf(error, "%s: %s", name, failure);
    else
        scenario_parse(scenario, name, text_string(&text));
    text_free(&text);
    source_close(source);
    return !failure;
}

void scenario_free(Scenario *scenario)
{
    ARRAY_FREE(scenario->lines);
    arena_free(&scenario->arena);
}

DiceMode scenario_dice(const Scenario *scenario)
{
    DiceMode dice = DICE_FAIR;
    if (scenario->lines.count > 0)
        gm_sets_dice(scenario->lines.items[0].command, &dice);
    return dice;
}

void scenario_play(const Scenario *scenario, Session *session, RefusalHandler *refused,
                   void *context)
{
    if (!session->simulation->started)
        simulation_start(session->simulation);
    ARRAY_EACH (line, scenario->lines) {
        if (session->leaving || session->simulation->stopping)
            return;
        uint32_t refusals = session->refusals;
        text_truncate(&session->where, 0);
        text_printf(&session->where, "%s:%u", scenario->name, line->number);
        session_echo(session, line->command);
        gm_execute(session, line->command);
        if (refused && session->refusals > refusals)
            refused(context, session, line->command);
    }
}
