#include "db/mysql/collation.h"

#include <utf8proc.h>

int32_t collation_next(const char **at, const char *end)
{
    int32_t character = (unsigned char)**at;
    if (character < 0x80) {
        (*at)++;
        return character;
    }
    int32_t decoded = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*at, end - *at, &decoded);
    *at += size > 0 ? size : 1;
    return size > 0 ? decoded : character;
}

static int32_t fold(int32_t character)
{
    if (character < 0x80)
        return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    int32_t parts[8];
    int boundary = 0;
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, 8, UTF8PROC_DECOMPOSE, &boundary);
    bool accented = count > 1 && count <= 8 && utf8proc_category(parts[1]) == UTF8PROC_CATEGORY_MN;
    return utf8proc_toupper(accented ? parts[0] : character);
}

int collation_compare(Value left, Value right)
{
    const char *left_end = left.text + left.length;
    const char *right_end = right.text + right.length;
    while (left.text < left_end || right.text < right_end) {
        int32_t a = left.text < left_end ? fold(collation_next(&left.text, left_end)) : ' ';
        int32_t b = right.text < right_end ? fold(collation_next(&right.text, right_end)) : ' ';
        if (a != b)
            return a < b ? -1 : 1;
    }
    return 0;
}

/* Matches one character of the text against the pattern's next element, which is not '%'. */
static bool match_one(const char **text, const char *text_end, const char **pattern,
                      const char *pattern_end, int32_t escape, bool binary)
{
    int32_t have = collation_next(text, text_end);
    int32_t want = collation_next(pattern, pattern_end);
    if (want == escape && *pattern < pattern_end)
        want = collation_next(pattern, pattern_end);
    else if (want == '_')
        return true;
    return binary ? have == want : fold(have) == fold(want);
}

/* Only the latest '%' is ever retried, so no pattern takes exponential time. */
bool collation_like(Value text, Value pattern, int32_t escape, bool binary)
{
    const char *at = text.text;
    const char *end = at + text.length;
    const char *want = pattern.text;
    const char *want_end = want + pattern.length;
    const char *retry_at = NULL;
    const char *retry_want = NULL;
    while (at < end) {
        if (want < want_end && *want == '%') {
            retry_want = ++want;
            retry_at = at;
        } else if (want == want_end || !match_one(&at, end, &want, want_end, escape, binary)) {
            if (!retry_want)
                return false;
            collation_next(&retry_at, end);
            at = retry_at;
            want = retry_want;
        }
    }
    while (want < want_end && *want == '%')
        want++;
    return want == want_end;
}
