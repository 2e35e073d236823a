#include "server/text/style.h"

#include "server/text/safe.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool style_suits(FILE *stream)
{
    const char *unwanted = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(unwanted && unwanted[0]) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

void style_add(Text *out, bool colour, Style style, const char *string)
{
    static const int codes[] = {
        [STYLE_FAINT] = 2,  [STYLE_NAME] = 1,    [STYLE_SPEECH] = 33, [STYLE_DANGER] = 31,
        [STYLE_MAGIC] = 35, [STYLE_SCRIPT] = 36, [STYLE_GOOD] = 32,
    };
    bool styled = colour && style != STYLE_PLAIN && string[0];
    if (styled)
        text_printf(out, "\033[%dm", codes[style]);
    safe_add(out, string);
    if (styled)
        text_add(out, "\033[0m");
}

void style_add_lines(Text *out, bool colour, Style style, const char *lines)
{
    Text line = {0};
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, lines, length);
        style_add(out, colour, style, text_string(&line));
        text_add_char(out, '\n');
        lines += lines[length] ? length + 1 : length;
    }
    text_free(&line);
}
