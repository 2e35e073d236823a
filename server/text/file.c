#include "server/text/file.h"

#include "db/mysql/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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

bool file_write_text(const char *path, const Text *text)
{
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text_string(text), file) != EOF;
    return file && fclose(file) == 0 && written;
}
