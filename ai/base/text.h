/* A growable string. A zeroed Text is empty and ready for use. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct Text {
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

/* Never NULL; valid until the text changes. */
const char *text_string(const Text *text);

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_char(Text *text, char character);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* A time of the world: "1:05.250" or "2:01:05.250". */
void text_add_clock(Text *text, int64_t ms);

/* Keeps the first `length` bytes, and the storage. */
void text_truncate(Text *text, size_t length);
void text_free(Text *text);
