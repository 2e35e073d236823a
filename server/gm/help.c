#include "server/gm/match.h"

#include "server/text/suggest.h"
#include "server/text/words.h"

void gm_add_usage(Text *out, const GmCommand *command)
{
    text_printf(out, ".%s", command->name);
    for (size_t i = 0; i < GM_MAX_ARGS && command->args[i].name; i++)
        text_printf(out, command->args[i].optional ? " [%s]" : " %s", command->args[i].name);
}

static const char *usage_of(GmCall *call, const GmCommand *command)
{
    Text usage = {0};
    gm_add_usage(&usage, command);
    const char *kept = gm_format(call, "%s", usage.bytes);
    text_free(&usage);
    return kept;
}

/* Its usage, and beside that the first sentence of its help. */
static void add_summary(GmCall *call, const GmCommand *command)
{
    enum { MARGIN = 28 };
    const char *usage = usage_of(call, command);
    const char *stop = strstr(command->help, ". ");
    int length = stop ? (int)(stop - command->help) + 1 : (int)strlen(command->help);
    if (strlen(usage) + 2 > MARGIN) {
        gm_say(call, "%s", usage);
        usage = "";
    }
    words_add_wrapped(&call->reply, usage, MARGIN, gm_format(call, "%.*s", length, command->help));
}

void gm_add_help(GmCall *call, const char *path)
{
    GmCommands commands = gm_commands_under(path);
    ARRAY_EACH (command, commands) {
        if (strcmp((*command)->name, path) == 0) {
            gm_say(call, "Usage: %s", usage_of(call, *command));
            words_add_wrapped(&call->reply, "", 2, (*command)->help);
        } else {
            add_summary(call, *command);
        }
    }
    ARRAY_FREE(commands);
}

static GmResult refuse_ambiguous(GmCall *call, const GmMatch *match, const char *typed)
{
    GmWords words = gm_words_after(match->path, typed, strlen(typed));
    text_printf(&call->reply, "'%s' could be:", typed);
    ARRAY_EACH (word, words)
        text_printf(&call->reply, "%s .%s%s%s", word == words.items ? "" : ",", match->path,
                    match->path[0] ? " " : "", word->text);
    ARRAY_FREE(words);
    return GM_REFUSED;
}

/* The name at this level that is spelt most like the word, or else a command that ends with it. */
static const char *guess_meaning(GmCall *call, const char *path, const char *typed)
{
    const char *guess = NULL;
    GmWords words = gm_words_after(path, "", 0);
    Suggestion suggestion = {.typed = typed};
    ARRAY_EACH (word, words)
        suggestion_consider(&suggestion, word->text);
    if (suggestion.best)
        guess = gm_format(call, "%s%s%s", path, path[0] ? " " : "", suggestion.best);
    GmCommands commands = gm_commands_under(path);
    ARRAY_EACH (command, commands) {
        const char *last = strrchr((*command)->name, ' ');
        if (!guess && last && strcmp(last + 1, typed) == 0)
            guess = (*command)->name;
    }
    ARRAY_FREE(commands);
    ARRAY_FREE(words);
    return guess;
}

GmResult gm_refuse_match(GmCall *call, const GmMatch *match)
{
    const char *path = match->path;
    const char *typed = gm_format(call, "%.*s", (int)strcspn(match->rest, GM_SPACES), match->rest);
    if (match->ambiguous)
        return refuse_ambiguous(call, match, typed);
    const char *guess = typed[0] ? guess_meaning(call, path, typed) : NULL;
    const char *unknown =
        gm_format(call, "There is no command .%s%s%s.", path, path[0] ? " " : "", typed);
    if (guess)
        return gm_refuse(call, "%s Did you mean .%s?", unknown, guess);
    if (!path[0])
        return gm_refuse(call, "%s .help lists them.", unknown);
    gm_refuse(call, "%s", typed[0] ? unknown : gm_format(call, ".%s needs another word:", path));
    gm_add_help(call, path);
    return GM_REFUSED;
}

static void add_manual_row(Text *out, const GmCommand *command)
{
    static const char *const targets[] = {
        [GM_ON_NOTHING] = "",
        [GM_ON_SELECTION] = "selection",
        [GM_ON_ANYTHING] = "selection or object",
        [GM_ON_CREATURE] = "creature",
        [GM_ON_UNIT] = "unit",
        [GM_ON_PLAYER] = "player",
    };
    Text usage = {0};
    gm_add_usage(&usage, command);
    text_add(out, "| `");
    for (const char *c = usage.bytes; *c; c++)
        text_printf(out, *c == '|' ? "\\%c" : "%c", *c);
    text_printf(out, "` | %s | %s |\n", targets[command->on], command->help);
    text_free(&usage);
}

void gm_add_manual(Text *out)
{
    for (const GmFamily *family = gm_families; family->title; family++) {
        text_printf(out, "\n### %s\n\n| command | acts on | does |\n|---|---|---|\n",
                    family->title);
        for (const GmCommand *command = family->commands; command->name; command++) {
            if (!command->hidden)
                add_manual_row(out, command);
        }
    }
}
