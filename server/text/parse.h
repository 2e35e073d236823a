/* Strict readers for what people type. Each takes the whole word or returns false. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool parse_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Decimal, or hexadecimal after "0x". */
bool parse_unsigned(const char *word, uint64_t max, uint64_t *number);
bool parse_signed(const char *word, int32_t *number);
/* Finite numbers only. */
bool parse_real(const char *word, double *number);
/* on, off, yes, no, true, false, 1, 0. */
bool parse_switch(const char *word, bool *on);
/* "1500", "5s", "1.5s", "250ms", "1h15m30s" or "2d". A bare number counts `bare_unit_ms`. */
bool parse_duration(const char *word, uint32_t bare_unit_ms, uint64_t *ms);
