#include "server/text/safe.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xFFFD };

static int32_t take_character(const char **cursor)
{
    const uint8_t *bytes = (const uint8_t *)*cursor;
    int32_t character = bytes[0];
    utf8proc_ssize_t length = 1;
    if (character >= 0x80)
        length = utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? character : REPLACEMENT;
}

static void add_character(Text *out, int32_t character)
{
    uint8_t bytes[4];
    text_add_bytes(out, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

/* C0 and C1 controls, line separators, and the marks that reorder the text around them. */
static bool is_control(int32_t character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static int32_t shown_as(int32_t character)
{
    if (character == '\n' || character == '\r' || character == '\t')
        return ' ';
    return is_control(character) ? REPLACEMENT : character;
}

void safe_add(Text *out, const char *string)
{
    while (*string)
        add_character(out, shown_as(take_character(&string)));
}

void safe_add_lines(Text *out, const char *string)
{
    while (*string) {
        int32_t character = take_character(&string);
        add_character(out, character == '\n' ? character : shown_as(character));
    }
}

void safe_add_json(Text *out, const char *string)
{
    text_add_char(out, '"');
    while (*string) {
        int32_t character = take_character(&string);
        if (character == '"' || character == '\\')
            text_printf(out, "\\%c", character);
        else if (character == '\n')
            text_add(out, "\\n");
        else if (is_control(character))
            text_printf(out, "\\u%04x", (unsigned)character);
        else
            add_character(out, character);
    }
    text_add_char(out, '"');
}

size_t safe_width(const char *string)
{
    size_t width = 0;
    while (*string)
        width += (size_t)utf8proc_charwidth(shown_as(take_character(&string)));
    return width;
}

void safe_add_html(Text *out, const char *string)
{
    Text valid = {0};
    safe_add_lines(&valid, string);
    for (const char *at = text_string(&valid); *at; at++) {
        if (strchr("&<>\"'", *at))
            text_printf(out, "&#%d;", *at);
        else
            text_add_char(out, *at);
    }
    text_free(&valid);
}
