#include "tests/support/clean.h"

#include <cJSON.h>
#include <string.h>
#include <utf8proc.h>

bool clean_text(const char *text)
{
    const char *end = text + strlen(text);
    while (text < end) {
        int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, end - text, &character);
        if (length < 0 ||
            (character != '\n' && utf8proc_category(character) == UTF8PROC_CATEGORY_CC))
            return false;
        text += length;
    }
    return true;
}

bool clean_json_lines(const char *text)
{
    bool clean = clean_text(text);
    while (clean && *text) {
        size_t length = strcspn(text, "\n");
        const char *end = NULL;
        cJSON *value = cJSON_ParseWithLengthOpts(text, length, &end, false);
        clean = value && end == text + length && *end == '\n';
        cJSON_Delete(value);
        text += length + 1;
    }
    return clean;
}
