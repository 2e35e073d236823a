#include "db/mysql/source.h"

#include "ai/base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>
#include <zlib.h>

/* LOOKAHEAD is the most bytes that one character, or a CRLF in UTF-16, can take. */
enum { CHUNK = 64 * 1024, LOOKAHEAD = 4, REPLACEMENT_CHARACTER = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF };

typedef enum { NOT_KNOWN_YET, UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

struct Source {
    gzFile file;
    const char *memory;
    uint64_t size;
    uint64_t memory_read;
    const char *failure;
    Encoding encoding;
    bool seen_line_feed; /* After that, a lone CR is part of a string and not a line end. */
    size_t held;
    unsigned char bytes[CHUNK];
};

Source *source_open(const char *path)
{
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (descriptor < 0)
        return NULL;
    struct stat status;
    Source *source = NEW(Source);
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        source->size = (uint64_t)status.st_size;
    source->file = gzdopen(descriptor, "rb");
    return source;
}

Source *source_from_memory(const char *bytes, size_t length)
{
    Source *source = NEW(Source);
    source->memory = bytes;
    source->size = length;
    return source;
}

void source_close(Source *source)
{
    if (source->file)
        gzclose(source->file);
    free(source);
}

static size_t fetch(Source *source, unsigned char *into, size_t room)
{
    if (source->memory) {
        size_t left = (size_t)(source->size - source->memory_read);
        size_t count = left < room ? left : room;
        memcpy(into, source->memory + source->memory_read, count);
        source->memory_read += count;
        return count;
    }
    int count = gzread(source->file, into, (unsigned)room);
    int code = Z_OK;
    gzerror(source->file, &code);
    if (code != Z_OK)
        source->failure = code == Z_ERRNO ? strerror(errno) : "the gzip data is cut off or damaged";
    return count > 0 ? (size_t)count : 0;
}

/* SQL starts with ASCII, so a zero byte gives UTF-16 away even without a BOM. */
static Encoding detect_encoding(const unsigned char *bytes, size_t count)
{
    if (count >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])))
        return UTF16_LITTLE;
    if (count >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])))
        return UTF16_BIG;
    return UTF8;
}

static int32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t from_0x80[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static int32_t utf16_unit(const Source *source, size_t at)
{
    const unsigned char *pair = source->bytes + at;
    return source->encoding == UTF16_BIG ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0];
}

static int32_t next_utf16(Source *source, size_t *at)
{
    if (*at + 2 > source->held) {
        source->failure = "the UTF-16 text is cut off";
        *at = source->held;
        return REPLACEMENT_CHARACTER;
    }
    int32_t first = utf16_unit(source, *at);
    *at += 2;
    if (first < 0xD800 || first > 0xDFFF)
        return first;
    int32_t second = *at + 2 <= source->held ? utf16_unit(source, *at) : 0;
    if (first > 0xDBFF || second < 0xDC00 || second > 0xDFFF)
        return REPLACEMENT_CHARACTER;
    *at += 2;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

/* Falls back to Windows-1252 byte by byte, since pasted-together files mix the two. */
static int32_t next_character(Source *source, size_t *at)
{
    if (source->encoding != UTF8)
        return next_utf16(source, at);
    int32_t character = 0;
    ssize_t size = utf8proc_iterate(source->bytes + *at, (ssize_t)(source->held - *at), &character);
    if (size <= 0)
        return from_windows_1252(source->bytes[(*at)++]);
    *at += (size_t)size;
    return character;
}

static void copy_character(Source *source, size_t *at, Text *out)
{
    int32_t character = next_character(source, at);
    size_t after = *at;
    if (character == '\r' && after < source->held && next_character(source, &after) == '\n')
        return;
    source->seen_line_feed |= character == '\n';
    if (character == '\r' && !source->seen_line_feed)
        character = '\n';
    uint8_t encoded[LOOKAHEAD];
    text_add_bytes(out, (char *)encoded, (size_t)utf8proc_encode_char(character, encoded));
}

/* The length of the run at `bytes` that needs no conversion, found eight bytes at a time. */
static size_t plain_length(const unsigned char *bytes, size_t count)
{
    const uint64_t ones = 0x0101010101010101U;
    size_t length = 0;
    for (uint64_t word = 0; length + sizeof word <= count; length += sizeof word) {
        memcpy(&word, bytes + length, sizeof word);
        if ((word | ((word ^ ones * '\r') - ones)) & ones * 0x80)
            break;
    }
    while (length < count && bytes[length] < 0x80 && bytes[length] != '\r')
        length++;
    return length;
}

bool source_read(Source *source, Text *out)
{
    source->held += fetch(source, source->bytes + source->held, CHUNK - source->held);
    if (source->held == 0 || source->failure)
        return false;
    size_t at = 0;
    if (source->encoding == NOT_KNOWN_YET) {
        source->encoding = detect_encoding(source->bytes, source->held);
        if (next_character(source, &at) != BYTE_ORDER_MARK)
            at = 0;
    }

    size_t end = source->held == CHUNK ? CHUNK - LOOKAHEAD : source->held;
    while (at < end) {
        size_t plain = source->encoding == UTF8 ? plain_length(source->bytes + at, end - at) : 0;
        if (plain == 0) {
            copy_character(source, &at, out);
            continue;
        }
        source->seen_line_feed = source->seen_line_feed || memchr(source->bytes + at, '\n', plain);
        text_add_bytes(out, (char *)source->bytes + at, plain);
        at += plain;
    }
    source->held -= at;
    memmove(source->bytes, source->bytes + at, source->held);
    return true;
}

const char *source_failure(const Source *source)
{
    return source->failure;
}

uint64_t source_position(const Source *source)
{
    z_off_t offset = source->file ? gzoffset(source->file) : (z_off_t)source->memory_read;
    return offset > 0 ? (uint64_t)offset : 0;
}

uint64_t source_size(const Source *source)
{
    return source->size;
}
