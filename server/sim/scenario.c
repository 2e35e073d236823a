#include "server/sim/scenario.h"

#include "server/gm/gm.h"
#include "server/text/file.h"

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
    Text text = {0};
    bool read = file_read_text(path, &text, error);
    if (read)
        scenario_parse(scenario, file_name(path), text_string(&text));
    text_free(&text);
    return read;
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
