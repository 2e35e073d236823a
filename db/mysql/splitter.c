#include "db/mysql/splitter.h"

#include "db/mysql/lexer.h"

#include <string.h>

/* An unfinished statement is scanned again from its start after more is read. Reading at least as
   much as is held keeps that linear. */
enum { MIN_READ = 2 << 20, MAX_STATEMENT = SPLITTER_MAX_STATEMENT_MB << 20 };

uint32_t count_line_ends(const char *from, const char *to)
{
    uint32_t count = 0;
    for (; from < to && (from = memchr(from, '\n', (size_t)(to - from))); from++)
        count++;
    return count;
}

static const char *unused(const Splitter *splitter)
{
    return text_string(&splitter->buffer) + splitter->used;
}

static void use_up_to(Splitter *splitter, const char *at)
{
    splitter->lines_used += count_line_ends(unused(splitter), at);
    splitter->used = (size_t)(at - text_string(&splitter->buffer));
}

static void read_more(Splitter *splitter)
{
    Text *buffer = &splitter->buffer;
    size_t held = buffer->length - splitter->used;
    if (held > MAX_STATEMENT) {
        splitter->failure = "the statement is longer than the limit of 64 MB";
        return;
    }
    if (splitter->used)
        memmove(buffer->bytes, unused(splitter), held);
    text_truncate(buffer, held);
    splitter->used = 0;
    size_t wanted = held + (held > MIN_READ ? held : MIN_READ);
    while (!splitter->source_ended && buffer->length < wanted && buffer->length <= MAX_STATEMENT)
        splitter->source_ended = !source_read(splitter->source, buffer);
    splitter->failure = source_failure(splitter->source);
}

static const char *line_end(const char *at, const char *end)
{
    const char *found = memchr(at, '\n', (size_t)(end - at));
    return found ? found : end;
}

/* Between statements the client takes "--" for a comment even with no space after it.
   Stops at a comment that the buffer may hold only a part of. */
static const char *skip_to_statement(const Splitter *splitter, const char *at, const char *end)
{
    while ((at = lexer_skip_spaces(at, end)) < end) {
        bool dashes = at[0] == '-' && at[1] == '-';
        const char *after = dashes ? line_end(at, end) : lexer_skip_comment(at, end);
        if (!after || after == at || (after == end && !splitter->source_ended))
            break;
        at = after;
    }
    return at;
}

/* `end` if there is none. Sets `*unclosed` if a quote or comment is still open there. */
static const char *find_delimiter(const char *at, const char *end, const char *delimiter,
                                  const char **unclosed)
{
    const char stops[] = {'\'', '"', '`', '#', '-', '/', delimiter[0], '\0'};
    while (at < end && (at += strcspn(at, stops)) < end) {
        if (*at == delimiter[0] && strncmp(at, delimiter, strlen(delimiter)) == 0)
            return at;
        bool quote = *at == '\'' || *at == '"' || *at == '`';
        const char *after = quote ? lexer_skip_quoted(at, end) : lexer_skip_comment(at, end);
        if (!after) {
            *unclosed = at;
            break;
        }
        at = after == at ? at + 1 : after;
    }
    return end;
}

static void set_delimiter(Splitter *splitter, const char *at, const char *end)
{
    at = lexer_skip_spaces(at, end);
    size_t length = strcspn(at, " \t\n");
    if (length == 0 || length > SPLITTER_MAX_DELIMITER) {
        splitter->failure = "DELIMITER needs 1 to 15 characters after it";
        return;
    }
    memcpy(splitter->delimiter, at, length);
    splitter->delimiter[length] = '\0';
}

/* DELIMITER and USE are the client's own commands, which end with their line. Returns that end. */
static const char *run_client_command(Splitter *splitter, const char *at, const char *end)
{
    Token word = lexer_start(at, end).token;
    if (word.start != at || !token_is_any(&word, "DELIMITER USE"))
        return NULL;
    const char *stop = line_end(at, end);
    if (stop == end && !splitter->source_ended)
        return NULL;
    if (token_is(&word, "DELIMITER"))
        set_delimiter(splitter, at + word.length, stop);
    const char *unclosed = NULL;
    return token_is(&word, "USE") ? find_delimiter(at, stop, splitter->delimiter, &unclosed) : stop;
}

/* False if it needs another attempt. */
static bool cut_statement(Splitter *splitter, Statement *statement)
{
    const char *end = text_string(&splitter->buffer) + splitter->buffer.length;
    use_up_to(splitter, skip_to_statement(splitter, unused(splitter), end));
    const char *start = unused(splitter);
    const char *command_end = run_client_command(splitter, start, end);
    if (command_end) {
        use_up_to(splitter, splitter->failure ? start : command_end);
        return false;
    }
    const char *unclosed = NULL;
    const char *stop = find_delimiter(start, end, splitter->delimiter, &unclosed);
    bool in_comment = start[0] == '-' && start[1] == '-';
    if ((stop == end || in_comment) && !splitter->source_ended) {
        read_more(splitter);
        return false;
    }
    *statement = (Statement){start, stop, splitter->lines_used + 1};
    if (unclosed) {
        splitter->failure = *unclosed == '/' ? "this comment is never closed"
                                             : "a quote here, or before here, is never closed";
        use_up_to(splitter, unclosed);
        return false;
    }
    use_up_to(splitter, stop == end ? end : stop + strlen(splitter->delimiter));
    return true;
}

bool splitter_next(Splitter *splitter, Statement *statement)
{
    if (!splitter->delimiter[0])
        splitter->delimiter[0] = ';';
    while (!splitter->failure) {
        if (splitter->source_ended && splitter->used == splitter->buffer.length)
            return false;
        if (cut_statement(splitter, statement))
            return true;
    }
    const char *end = text_string(&splitter->buffer) + splitter->buffer.length;
    *statement = (Statement){unused(splitter), end, splitter->lines_used + 1};
    return false;
}

void splitter_free(Splitter *splitter)
{
    text_free(&splitter->buffer);
}
