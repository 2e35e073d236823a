#include "server/gm/match.h"

#include "server/net/protocol.h"
#include "server/text/words.h"

static bool starts_with_words(const char *name, const char *words, size_t length)
{
    return strncmp(name, words, length) == 0 && (name[length] == ' ' || !name[length]);
}

/* The command's first word, or its first two if another family has that word too. */
static size_t heading_length(const GmFamily *own, const char *name)
{
    size_t first = strcspn(name, " ");
    for (const GmFamily *family = gm_families; name[first] && family->title; family++) {
        for (const GmCommand *other = family->commands; family != own && other->name; other++) {
            if (starts_with_words(other->name, name, first))
                return first + 1 + strcspn(name + first + 1, " ");
        }
    }
    return first;
}

static GmResult list_families(GmCall *call)
{
    enum { MARGIN = 23 };
    for (const GmFamily *family = gm_families; family->title; family++) {
        const char *names = "";
        const char *previous = "";
        for (const GmCommand *command = family->commands; command->name; command++) {
            size_t length = heading_length(family, command->name);
            if (!command->hidden && !starts_with_words(previous, command->name, length))
                names = gm_format(call, "%s%s.%.*s", names, names[0] ? ", " : "", (int)length,
                                  command->name);
            previous = command->name;
        }
        words_add_wrapped(&call->reply, family->title, MARGIN, names);
    }
    return gm_say(call, "For more, try '.help go' or '.help npc add'. Any clear prefix will do.");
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
