#include "server/gm/match.h"

#include <stdio.h>
#include <strings.h>

/* What follows `path` in a name: "" for the path itself, NULL for a name that is not below it. */
static const char *after_path(const char *name, const char *path)
{
    size_t length = strlen(path);
    if (length == 0)
        return name;
    if (strncmp(name, path, length) != 0 || (name[length] && name[length] != ' '))
        return NULL;
    return name[length] ? name + length + 1 : "";
}

static int compare_commands(const void *a, const void *b)
{
    return strcmp((*(const GmCommand *const *)a)->name, (*(const GmCommand *const *)b)->name);
}

static GmCommands collect(const char *path, bool hidden_too)
{
    GmCommands found = {0};
    for (const GmFamily *family = gm_families; family->title; family++) {
        for (const GmCommand *command = family->commands; command->name; command++) {
            if (after_path(command->name, path) && (hidden_too || !command->hidden))
                ARRAY_PUSH(found, command);
        }
    }
    return found;
}

GmCommands gm_commands_under(const char *path)
{
    GmCommands found = collect(path, false);
    ARRAY_SORT(found, compare_commands);
    return found;
}

static GmWord next_word(const GmCommand *command, const char *path)
{
    const char *rest = after_path(command->name, path);
    GmWord word = {{0}};
    if (rest)
        memcpy(word.text, rest, strcspn(rest, " "));
    return word;
}

GmWords gm_words_after(const char *path, const char *prefix, size_t prefix_length)
{
    GmWords words = {0};
    GmCommands commands = gm_commands_under(path);
    ARRAY_EACH (command, commands) {
        GmWord word = next_word(*command, path);
        bool repeated = words.count && strcmp(words.items[words.count - 1].text, word.text) == 0;
        if (word.text[0] && !repeated && strncasecmp(word.text, prefix, prefix_length) == 0)
            ARRAY_PUSH(words, word);
    }
    ARRAY_FREE(commands);
    return words;
}

/* The one name at this level that the typed word means; empty for none. */
static GmWord choose(GmMatch *match, const GmCommands *commands, size_t length)
{
    GmWord chosen = {{0}};
    bool several = false;
    ARRAY_EACH (command, *commands) {
        GmWord word = next_word(*command, match->path);
        if (strncasecmp(word.text, match->rest, length) != 0)
            continue;
        if (strlen(word.text) == length)
            return word;
        if ((*command)->exact)
            continue;
        several |= chosen.text[0] && strcmp(chosen.text, word.text) != 0;
        chosen = word;
    }
    match->ambiguous = several;
    return several ? (GmWord){{0}} : chosen;
}

GmMatch gm_match(const char *words)
{
    GmMatch match = {.rest = words};
    GmCommands commands = collect("", true);
    while (match.rest[0]) {
        size_t length = strcspn(match.rest, GM_SPACES);
        GmWord word = choose(&match, &commands, length);
        if (!word.text[0])
            break;
        size_t used = strlen(match.path);
        snprintf(match.path + used, sizeof match.path - used, "%s%s", used ? " " : "", word.text);
        match.rest += length + strspn(match.rest + length, GM_SPACES);
    }
    ARRAY_EACH (command, commands) {
        if (!match.ambiguous && strcmp((*command)->name, match.path) == 0)
            match.command = *command;
    }
    ARRAY_FREE(commands);
    return match;
}
