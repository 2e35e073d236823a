#include "server/sim/scenario.h"

#include "server/gm/match.h"
#include "server/text/file.h"
#include "server/watch/watch.h"

#include <strings.h>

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

/* What follows ".expect"; NULL for any other line. */
static const char *expectation_in(const ScenarioLine *line)
{
    const char *command = line->command;
    if (!strchr(".!", command[0]) || (command[1] != 'e' && command[1] != 'E'))
        return NULL;
    GmMatch match = gm_match(command + 1);
    return strcmp(match.path, "expect") == 0 ? match.rest : NULL;
}

static bool has_expectations(const Scenario *scenario)
{
    ARRAY_EACH (line, scenario->lines) {
        if (expectation_in(line))
            return true;
    }
    return false;
}

static bool expects_refusal_at(const Scenario *scenario, uint32_t index)
{
    const char *what =
        index < scenario->lines.count ? expectation_in(&scenario->lines.items[index]) : NULL;
    return what && strncasecmp(what, "refused", strlen("refused")) == 0;
}

void scenario_begin(const Scenario *scenario, Session *session)
{
    if (has_expectations(scenario))
        watch_keep_journal(session, SCENARIO_JOURNAL);
    if (!session->simulation->started)
        simulation_start(session->simulation);
}

bool scenario_play_line(const Scenario *scenario, uint32_t index, Session *session,
                        RefusalHandler *refused, void *context)
{
    if (index >= scenario->lines.count || session->leaving || session->simulation->stopping)
        return false;
    const ScenarioLine *line = &scenario->lines.items[index];
    uint32_t refusals = session->refusals;
    text_truncate(&session->where, 0);
    text_printf(&session->where, "%s:%u", scenario->name, line->number);
    session_echo(session, line->command);
    gm_execute(session, line->command);
    if (session->refusals > refusals && expects_refusal_at(scenario, index + 1))
        session->refusals = refusals;
    if (refused && session->refusals > refusals)
        refused(context, session, line->command);
    return true;
}

void scenario_play(const Scenario *scenario, Session *session, RefusalHandler *refused,
                   void *context)
{
    scenario_begin(scenario, session);
    uint32_t index = 0;
    while (scenario_play_line(scenario, index, session, refused, context))
        index++;
}
