#include "ai/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ai/base/alloc.h"

static void make_room(Text *text, size_t extra)
{
    size_t needed = text->length + extra + 1;
    if (text->bytes && needed <= text->capacity)
        return;
    text->capacity = needed < 32 ? 64 : needed * 2;
    text->bytes = alloc_resize(text->bytes, text->capacity, 1);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    make_room(text, length);
    if (length)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character)
{
    text_add_bytes(text, &character, 1);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    make_room(text, 0);
    size_t room = text->capacity - text->length;
    int written = vsnprintf(text->bytes + text->length, room, format, arguments);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length >= room) {
        make_room(text, length);
        (void)vsnprintf(text->bytes + text->length, length + 1, format, again);
    }
    va_end(again);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_truncate(Text *text, size_t length)
{
    if (length >= text->length)
        return;
    text->length = length;
    text->bytes[length] = '\0';
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_add_clock(Text *text, int64_t ms)
{
    int64_t minutes = ms / 60000;
    if (minutes >= 60)
        text_printf(text, "%lld:%02d", (long long)(minutes / 60), (int)(minutes % 60));
    else
        text_printf(text, "%d", (int)minutes);
    text_printf(text, ":%02d.%03d", (int)(ms / 1000 % 60), (int)(ms % 1000));
}
