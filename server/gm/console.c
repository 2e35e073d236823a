#include "server/gm/match.h"

#include "server/net/protocol.h"
#include "server/text/words.h"

/* Whether an earlier command of the family has the same first `length` characters as words. */
static bool is_repeat(const GmFamily *family, const GmCommand *command, size_t length)
{
    for (const GmCommand *earlier = family->commands; earlier != command; earlier++) {
        if (strncmp(earlier->name, command->name, length) == 0 &&
            strchr(" ", earlier->name[length]))
            return true;
    }
    return false;
}

static GmResult list_families(GmCall *call)
{
    enum { WIDTH = 48 };
    GmTable table = {0};
    for (const GmFamily *family = gm_families; family->title; family++) {
        const char *title = family->title;
        const char *names = "";
        for (const GmCommand *command = family->commands; command->name; command++) {
            size_t length = strcspn(command->name, " ");
            if (command->hidden || is_repeat(family, command, length))
                continue;
            if (strlen(names) + length + 2 > WIDTH) {
                GM_ROW(&table, title, names);
                title = names = "";
            }
            names = gm_format(call, "%s%s.%.*s", names, names[0] ? " " : "", (int)length,
                              command->name);
        }
        GM_ROW(&table, title, names);
    }
    gm_table_end(call, &table);
    return gm_say(call, "'.help npc' describes a family, '.help npc add' a command. "
                        "Any clear prefix will do.");
}

static GmResult help(GmCall *call)
{
    const char *words = call->args[0].text;
    if (!words)
        return list_families(call);
    GmMatch match = gm_match(words[0] == '.' || words[0] == '!' ? words + 1 : words);
    if (match.ambiguous || (match.rest[0] && !match.command) || !match.path[0])
        return gm_refuse_match(call, &match);
    gm_add_help(call, match.path);
    return GM_OK;
}

static GmResult list_commands(GmCall *call)
{
    gm_add_help(call, "");
    return GM_OK;
}

static GmResult set_json(GmCall *call)
{
    bool on = call->args[0].number;
    if (call->session->format != FORMAT_NONE)
        session_set_format(call->session, on ? FORMAT_JSON : FORMAT_TEXT);
    return gm_say(call, "JSON is %s.", on_or_off(on));
}

static GmResult set_colour(GmCall *call)
{
    call->session->colour = call->args[0].number;
    return gm_say(call, "Colour is %s.", on_or_off(call->session->colour));
}

static GmResult attach(GmCall *call)
{
    Session *session = call->session;
    if (!simulation_is_live(call->simulation))
        return gm_refuse(call, "Only 'npcsim console' attaches.");
    session->colour = call->args[0].number;
    session->marks = true;
    GmCommands commands = gm_commands_under("");
    ARRAY_EACH (command, commands)
        session_mark(session, PROTOCOL_COMMAND, (*command)->name);
    ARRAY_FREE(commands);
    return GM_OK;
}

static GmResult quit(GmCall *call)
{
    call->session->leaving = true;
    return GM_OK;
}

const GmCommand gm_console_commands[] = {
    {.name = "help",
     .args = {{"COMMAND", ARG_REST, .optional = true}},
     .help = "Describe a command or a family. Alone, list the families.",
     .run = help},
    {.name = "commands", .help = "List every command.", .run = list_commands},
    {.name = "json",
     .args = {{"on|off", .type = ARG_SWITCH}},
     .help = "Get JSON lines in place of text. They start with the reply to this command.",
     .run = set_json},
    {.name = "color",
     .args = {{"on|off", .type = ARG_SWITCH}},
     .help = "Get coloured text. It starts off for nc and telnet.",
     .run = set_colour,
     .exact = true},
    {.name = PROTOCOL_ATTACH,
     .args = {{"on|off", .type = ARG_SWITCH}},
     .help = "Mark the end of each reply, and choose colour.",
     .run = attach,
     .exact = true,
     .hidden = true},
    {.name = "quit",
     .help = "Close this console, or end the scenario.",
     .run = quit,
     .exact = true},
    {.name = "exit", .help = "The same as .quit.", .run = quit, .exact = true},
    {0},
};
