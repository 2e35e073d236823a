#include "server/console/complete.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

/* The word of `name` that the last word of `typed` starts, or NULL if the name does not fit. */
static const char *word_to_finish(const char *name, const char *typed)
{
    for (;;) {
        size_t length = strcspn(typed, " ");
        if (strncasecmp(name, typed, length) != 0)
            return NULL;
        if (!typed[length])
            return name;
        name = strchr(name, ' ');
        if (!name)
            return NULL;
        name++;
        typed += length + strspn(typed + length, " ");
    }
}

static size_t shared_length(const char *a, const char *b, size_t most)
{
    size_t length = 0;
    while (length < most && a[length] == b[length])
        length++;
    return length;
}

Completion complete_command(char *const *names, size_t count, const char *typed)
{
    Completion completion = {0};
    if (strncasecmp(typed, ".help ", 6) == 0)
        typed += 6;
    else if (typed[0] == '.' || typed[0] == '!')
        typed++;
    else if (typed[0])
        return completion;
    const char *last = NULL;
    size_t shared = 0;
    size_t fitting = 0;
    for (size_t i = 0; i < count; i++) {
        const char *word = word_to_finish(names[i], typed);
        size_t length = word ? strcspn(word, " ") : 0;
        if (!word || (last && strcspn(last, " ") == length && strncmp(last, word, length) == 0))
            continue;
        shared = last ? shared_length(last, word, shared) : length;
        text_printf(&completion.choices, "%s%.*s", last ? "  " : "", (int)length, word);
        last = word;
        fitting++;
    }
    const char *space = strrchr(typed, ' ');
    size_t already = strlen(space ? space + 1 : typed);
    if (last)
        text_printf(&completion.insert, "%.*s%s", (int)(shared - already), last + already,
                    fitting == 1 ? " " : "");
    if (fitting == 1)
        text_truncate(&completion.choices, 0);
    return completion;
}

void completion_free(Completion *completion)
{
    text_free(&completion->insert);
    text_free(&completion->choices);
}
