#include "server/text/parse.h"

#include "ai/base/alloc.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool parse_unsigned(const char *word, uint64_t max, uint64_t *number)
{
    if (!parse_is_digit(word[0]))
        return false;
    char *end = NULL;
    errno = 0;
    uint64_t value = strtoull(word, &end, strncasecmp(word, "0x", 2) == 0 ? 16 : 10);
    if (errno != 0 || *end || value > max)
        return false;
    *number = value;
    return true;
}

bool parse_signed(const char *word, int32_t *number)
{
    bool negative = word[0] == '-';
    uint64_t size = 0;
    if (!parse_unsigned(negative || word[0] == '+' ? word + 1 : word, INT32_MAX, &size))
        return false;
    *number = negative ? -(int32_t)size : (int32_t)size;
    return true;
}

bool parse_real(const char *word, double *number)
{
    char *end = NULL;
    *number = strtod(word, &end);
    return end != word && !*end && isfinite(*number);
}

bool parse_switch(const char *word, bool *on)
{
    static const char *const pairs[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (strcasecmp(word, pairs[i]) == 0) {
            *on = i % 2 == 1;
            return true;
        }
    }
    return false;
}

/* Returns the unit's length in milliseconds and moves past it, or 0 if there is none. */
static uint32_t take_unit(const char **cursor)
{
    static const struct {
        const char *name;
        uint32_t ms;
    } units[] = {{"ms", 1}, {"s", 1000}, {"m", 60000}, {"h", 3600000}, {"d", 86400000}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t length = strlen(units[i].name);
        if (strncasecmp(*cursor, units[i].name, length) == 0) {
            *cursor += length;
            return units[i].ms;
        }
    }
    return 0;
}

bool parse_duration(const char *word, uint32_t bare_unit_ms, uint64_t *ms)
{
    const double longest = 1e15; /* Whole numbers up to here are exact in a double. */
    double total = 0;
    const char *cursor = word;
    do {
        char *end = NULL;
        double count = strtod(cursor, &end);
        if (end == cursor || end != cursor + strspn(cursor, "0123456789."))
            return false;
        bool bare = cursor == word && !*end;
        cursor = end;
        uint32_t unit = bare ? bare_unit_ms : take_unit(&cursor);
        total += count * unit;
        if (unit == 0 || total > longest)
            return false;
    } while (*cursor);
    *ms = (uint64_t)llround(total);
    return true;
}
