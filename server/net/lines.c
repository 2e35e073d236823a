#include "server/net/lines.h"

#include "server/net/limits.h"
#include "server/net/protocol.h"

#include <string.h>
#include <strings.h>

enum { TELNET_INTERRUPT = 244, TELNET_WILL = 251, TELNET_DONT = 254, TELNET_ESCAPE = 255 };
enum { IN_TEXT, AFTER_ESCAPE, BEFORE_OPTION };

static void interrupt(LineReader *reader)
{
    /* The body of an HTTP request must not wipe out the head that gives it away. */
    if (line_is_http(text_string(&reader->bytes) + reader->taken))
        return;
    text_truncate(&reader->bytes, 0);
    reader->taken = reader->line_length = 0;
    reader->interrupted = true;
}

static void feed_byte(LineReader *reader, unsigned char byte)
{
    unsigned state = reader->telnet;
    reader->telnet = IN_TEXT;
    if (byte == (state == AFTER_ESCAPE ? TELNET_INTERRUPT : PROTOCOL_INTERRUPT) &&
        state != BEFORE_OPTION) {
        interrupt(reader);
    } else if (state != IN_TEXT) {
        if (state == AFTER_ESCAPE && byte >= TELNET_WILL && byte <= TELNET_DONT)
            reader->telnet = BEFORE_OPTION;
    } else if (byte == TELNET_ESCAPE) {
        reader->telnet = AFTER_ESCAPE;
    } else if (byte == '\n') {
        text_add_char(&reader->bytes, '\n');
        reader->line_length = 0;
    } else if (byte != '\0' && byte != '\r' && reader->line_length <= LIMIT_LINE_BYTES) {
        text_add_char(&reader->bytes, (char)byte);
        reader->line_length++;
    }
}

void lines_feed(LineReader *reader, const char *bytes, size_t length)
{
    if (reader->taken > 0) {
        size_t unread = lines_unread(reader);
        memmove(reader->bytes.bytes, reader->bytes.bytes + reader->taken, unread);
        text_truncate(&reader->bytes, unread);
        reader->taken = 0;
    }
    for (size_t i = 0; i < length; i++)
        feed_byte(reader, (unsigned char)bytes[i]);
}

void lines_end(LineReader *reader)
{
    reader->telnet = IN_TEXT;
    if (reader->line_length > 0)
        feed_byte(reader, '\n');
}

size_t lines_unread(const LineReader *reader)
{
    return reader->bytes.length - reader->taken;
}

bool lines_waiting(const LineReader *reader)
{
    return lines_unread(reader) > reader->line_length;
}

LineStatus lines_take(LineReader *reader, Text *line)
{
    text_truncate(line, 0);
    if (!lines_waiting(reader))
        return LINE_NONE;
    const char *start = reader->bytes.bytes + reader->taken;
    size_t length = strcspn(start, "\n");
    reader->taken += length + 1;
    text_add_bytes(line, start, length);
    return length > LIMIT_LINE_BYTES ? LINE_TOO_LONG : LINE_READY;
}

bool line_is_http(const char *line)
{
    const char *after_method = line + strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    bool request = after_method > line && after_method[0] == ' ' &&
                   (after_method[1] == '/' || strstr(after_method, " HTTP/"));
    return request || strncasecmp(line, "Host:", 5) == 0;
}
