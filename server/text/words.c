#include "server/text/words.h"

#include "ai/base/alloc.h"

#include <inttypes.h>
#include <string.h>
#include <utf8proc.h>

void words_add_duration(Text *out, int64_t ms)
{
    static const struct {
        char letter;
        int64_t ms;
    } units[] = {{'d', 86400000}, {'h', 3600000}, {'m', 60000}};
    if (ms > 0 && ms < 1000) {
        text_printf(out, "%" PRId64 "ms", ms);
        return;
    }
    const char *space = "";
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (ms >= units[i].ms) {
            text_printf(out, "%s%" PRId64 "%c", space, ms / units[i].ms, units[i].letter);
            ms %= units[i].ms;
            space = " ";
        }
    }
    if (ms > 0 || !space[0])
        text_printf(out, "%s%gs", space, (double)ms / 1000);
}

void words_add_wrapped(Text *out, const char *label, int margin, const char *words)
{
    enum { WIDTH = 79 };
    bool listing = words[0] == '.'; /* A command's name is not broken. */
    size_t room = (size_t)(WIDTH - margin);
    while (*words) {
        size_t length = strlen(words);
        if (length > room) {
            length = room;
            while (length > 0 && (words[length] != ' ' || (listing && words[length - 1] != ',')))
                length--;
            length = length > 0 ? length : strcspn(words, " ");
        }
        text_printf(out, "%-*s%.*s\n", margin, label, (int)length, words);
        label = "";
        words += length + strspn(words + length, " ");
    }
}

static int32_t take_lower(const char **cursor)
{
    int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*cursor, -1, &character);
    *cursor += length > 0 ? length : 1;
    return utf8proc_tolower(character);
}

static bool starts_with(const char *whole, const char *part)
{
    while (*part) {
        if (!*whole || take_lower(&whole) != take_lower(&part))
            return false;
    }
    return true;
}

bool words_contain(const char *whole, const char *part)
{
    while (!starts_with(whole, part)) {
        if (!*whole)
            return false;
        take_lower(&whole);
    }
    return true;
}
