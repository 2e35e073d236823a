#include "db/mysql/text_functions.h"

#include "db/mysql/collation.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MAX_PADDED = 1 << 20, MAX_REGEXP_BYTES = 256, MAX_REGEXP_REPEATS = 256 };

static Value result_of(const TextCall *call)
{
    return value_text(text_string(&call->out), call->out.length);
}

static Value change_case(TextCall *call)
{
    Value text = call->arguments[0];
    for (const char *at = text.text, *end = at + text.length; at < end;) {
        int32_t character = collation_next(&at, end);
        character = (call->arguments[1].integer ? utf8proc_toupper : utf8proc_tolower)(character);
        uint8_t bytes[4];
        text_add_bytes(&call->out, (char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
    }
    return result_of(call);
}

static Value join_with_separator(TextCall *call)
{
    bool first = true;
    for (int i = 1; i < call->count; i++) {
        if (call->arguments[i].type == TYPE_NULL)
            continue;
        text_add_bytes(&call->out, call->arguments[0].text, first ? 0 : call->arguments[0].length);
        text_add_bytes(&call->out, call->arguments[i].text, call->arguments[i].length);
        first = false;
    }
    return result_of(call);
}

static Value substring_index(TextCall *call)
{
    Value text = call->arguments[0];
    Value mark = call->arguments[1];
    int64_t wanted = call->arguments[2].integer;
    if (wanted == 0 || mark.length == 0)
        return value_text("", 0);
    int64_t total = 0;
    for (const char *at = text.text; (at = strstr(at, mark.text)); at += mark.length)
        total++;
    int64_t place = wanted > 0 ? wanted : total + wanted + 1;
    if (place < 1 || place > total)
        return text;
    const char *at = strstr(text.text, mark.text);
    while (--place)
        at = strstr(at + mark.length, mark.text);
    size_t before = (size_t)(at - text.text);
    return wanted > 0 ? value_text(text.text, before)
                      : value_text(at + mark.length, text.length - before - mark.length);
}

static Value find_in_set(TextCall *call)
{
    const char *at = call->arguments[1].text;
    for (int64_t place = 1; *call->arguments[1].text; place++) {
        size_t length = strcspn(at, ",");
        if (length == call->arguments[0].length &&
            collation_compare(call->arguments[0], value_text(at, length)) == 0)
            return value_integer(place);
        if (!at[length])
            break;
        at += length + 1;
    }
    return value_integer(0);
}

/* my_cycle(text, n): the first n characters of the text repeated. */
static Value cycle(TextCall *call)
{
    Value text = call->arguments[0];
    const char *end = text.text + text.length;
    if (call->arguments[1].integer > MAX_PADDED)
        call->problem = "the repeated text is too long";
    const char *at = text.text;
    for (int64_t i = 0; i < call->arguments[1].integer && text.length && !call->problem; i++) {
        const char *from = at == end ? text.text : at;
        at = from;
        collation_next(&at, end);
        text_add_bytes(&call->out, from, (size_t)(at - from));
    }
    return result_of(call);
}

/* my_trim(text, what, sides): 1 is the start and 2 the end. */
static Value trim(TextCall *call)
{
    Value text = call->arguments[0];
    Value what = call->arguments[1];
    int64_t sides = what.length ? call->arguments[2].integer : 0;
    while (sides & 1 && text.length >= what.length && !memcmp(text.text, what.text, what.length))
        text = value_text(text.text + what.length, text.length - what.length);
    while (sides & 2 && text.length >= what.length &&
           !memcmp(text.text + text.length - what.length, what.text, what.length))
        text.length -= what.length;
    return text;
}

/* my_like(text, pattern, escape, binary) */
static Value like(TextCall *call)
{
    Value escape = call->arguments[2];
    int32_t mark = escape.length ? collation_next(&escape.text, escape.text + escape.length) : '\\';
    return value_integer(
        collation_like(call->arguments[0], call->arguments[1], mark, call->arguments[3].integer));
}

/* The C library's matcher takes exponential time or memory on back-references and on stacked
   repeats, and reads Perl's escapes differently. */
static bool is_tame(const char *pattern)
{
    long repeats = 1;
    for (const char *at = pattern; *at && repeats <= MAX_REGEXP_REPEATS; at++) {
        if (*at == '\\' && (!at[1] || !strchr("\\.[]()*+?{}|^$/-wWsSb", *++at)))
            return false;
        if (at > pattern && at[-1] == '\\')
            continue;
        if (*at == '+')
            repeats *= 2;
        if (*at == '{' || (*at == ',' && strchr(at, '}')))
            repeats *= 1 + (strtol(at + 1, NULL, 10) & 0xFFFF);
    }
    return strlen(pattern) <= MAX_REGEXP_BYTES && repeats <= MAX_REGEXP_REPEATS;
}

/* my_regexp(text, pattern, binary) */
static Value regexp(TextCall *call)
{
    regex_t compiled;
    int flags = REG_EXTENDED | REG_NOSUB | (call->arguments[2].integer ? 0 : REG_ICASE);
    if (!is_tame(call->arguments[1].text) || regcomp(&compiled, call->arguments[1].text, flags)) {
        call->problem = "REGEXP takes a short POSIX pattern, without back-references or \\d";
        return (Value){0};
    }
    bool found = regexec(&compiled, call->arguments[0].text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return value_integer(found);
}

const TextFunction text_functions[] = {
    {"my_case", 2, 1, false, change_case},
    {"my_concat_ws", -1, INT32_MAX, true, join_with_separator},
    {"my_substring_index", 3, 2, false, substring_index},
    {"my_find_in_set", 2, 2, false, find_in_set},
    {"my_cycle", 2, 1, false, cycle},
    {"my_trim", 3, 2, false, trim},
    {"my_like", 4, 3, false, like},
    {"my_regexp", 3, 2, false, regexp},
    {0},
};
