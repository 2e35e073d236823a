#include "server/text/file.h"

#include "db/mysql/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

bool file_read_text(const char *path, Text *text, Text *error)
{
    Source *source = source_open(path);
    if (!source) {
        text_printf(error, "%s: %s", file_name(path), strerror(errno));
        return false;
    }
    bool binary = false;
    for (size_t at = text->length; !binary && source_read(source, text); at = text->length)
        binary = strlen(text_string(text) + at) < text->length - at;
    const char *failure = binary ? "not a text file" : source_failure(source);
    if (failure)
        text_printf(error, "%s: %s", file_name(path), failure);
    source_close(source);
    return !failure;
}

const char *file_skip_bom(const char *text)
{
    static const char bom[] = "\xEF\xBB\xBF";
    return strncmp(text, bom, strlen(bom)) == 0 ? text + strlen(bom) : text;
}

static bool starts_with(const char *path, const char *start)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    while (*start && fgetc(file) == (unsigned char)*start)
        start++;
    (void)fclose(file);
    return !*start;
}

bool file_may_replace(const char *path, FileKind kind, Text *error)
{
    struct stat status;
    bool holds_data = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    if (!holds_data || starts_with(path, kind.start))
        return true;
    text_printf(error, "%s exists and is not %s, so it is left as it is", path, kind.noun);
    return false;
}

bool file_replace(const char *path, FileKind kind, const char *content, Text *error)
{
    if (!file_may_replace(path, kind, error))
        return false;
    FILE *file = fopen(path, "w");
    bool written = file && fputs(content, file) != EOF;
    written = file && fclose(file) == 0 && written;
    if (!written)
        text_printf(error, "%s: %s", path, strerror(errno));
    return written;
}
