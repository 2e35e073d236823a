#include "server/cli/baseline.h"

#include "ai/base/hash.h"
#include "ai/base/number_map.h"
#include "server/text/file.h"
#include "server/text/safe.h"

#include <string.h>

static const char heading[] = "# npcsim check baseline";

static void add_key(Text *out, const Finding *finding)
{
    text_printf(out, "%s %s (", finding->code, finding->table);
    safe_add(out, finding->row);
    text_add(out, ")");
}

bool baseline_write(const char *path, const Findings *findings, Text *error)
{
    Text lines = {0};
    text_printf(&lines, "%s: the findings that --baseline hides.\n", heading);
    ARRAY_EACH (finding, *findings) {
        add_key(&lines, finding);
        text_add_char(&lines, '\n');
    }
    bool written = file_replace(path, (FileKind){"a baseline", heading}, lines.bytes, error);
    text_free(&lines);
    return written;
}

static bool is_unlisted(const void *listed, const Finding *finding)
{
    Text key = {0};
    add_key(&key, finding);
    bool found = number_map_get(listed, hash_add_string(0, key.bytes)) != 0;
    text_free(&key);
    return !found;
}

/* Returns the number of the first line that is not a finding, or 0. */
static uint32_t read_keys(char *text, NumberMap *listed)
{
    uint32_t bad = 0;
    for (uint32_t number = 1; !bad && text; number++) {
        char *line = strsep(&text, "\n");
        line += file_skip_bom(line) - line;
        size_t length = strlen(line);
        while (length && strchr(" \t\r\n", line[length - 1]))
            line[--length] = '\0';
        if (length == 0 || line[0] == '#')
            continue;
        if (line[length - 1] != ')' || !strstr(line, " ("))
            bad = number;
        number_map_set(listed, hash_add_string(0, line), 1);
    }
    return bad;
}

bool baseline_apply(const char *path, Findings *findings, Text *error)
{
    Text text = {0};
    NumberMap listed = {0};
    bool ok = file_read_text(path, &text, error);
    uint32_t bad = read_keys(text.bytes, &listed);
    if (ok && bad)
        text_printf(error, "%s:%u: expected CODE TABLE (ROW), as --write-baseline writes it", path,
                    bad);
    else if (ok)
        findings_keep(findings, is_unlisted, &listed);
    text_free(&text);
    number_map_free(&listed);
    return ok && !bad;
}
