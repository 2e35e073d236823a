#include "server/gm/gm.h"

#include "server/text/table.h"
#include "server/text/words.h"

#include <ctype.h>

PRINTF_LIKE(2, 0) static void add_line(GmCall *call, const char *format, va_list arguments)
{
    text_vprintf(&call->reply, format, arguments);
    text_add_char(&call->reply, '\n');
}

GmResult gm_say(GmCall *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(call, format, arguments);
    va_end(arguments);
    return GM_OK;
}

GmResult gm_refuse(GmCall *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(call, format, arguments);
    va_end(arguments);
    return GM_REFUSED;
}

GmResult gm_unless(GmCall *call, const char *refusal, const char *format, ...)
{
    if (refusal && refusal[0])
        return gm_refuse(call, "%c%s%s", toupper((unsigned char)refusal[0]), refusal + 1,
                         refusal[strlen(refusal) - 1] == '.' ? "" : ".");
    va_list arguments;
    va_start(arguments, format);
    add_line(call, format, arguments);
    va_end(arguments);
    return GM_OK;
}

static const char *keep(GmCall *call, Text *text)
{
    const char *kept = arena_string(&call->arena, text_string(text));
    text_free(text);
    return kept;
}

const char *gm_format(GmCall *call, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep(call, &text);
}

const char *gm_duration(GmCall *call, Millis ms)
{
    Text text = {0};
    words_add_duration(&text, ms);
    return keep(call, &text);
}

const char *gm_name(GmCall *call, const Unit *unit)
{
    if (unit->guid)
        return gm_format(call, "%s [%u]", unit_name(unit), unit->guid);
    return gm_format(call, "%s", unit_name(unit));
}

void gm_table_row(GmTable *table, const char *const *cells, uint32_t count)
{
    table->columns = count;
    for (uint32_t i = 0; i < count; i++)
        ARRAY_PUSH(table->cells, cells[i]);
}

void gm_table_end(GmCall *call, GmTable *table)
{
    if (table->cells.count > 0)
        table_add(&call->reply, table->cells.items, table->cells.count, table->columns);
    ARRAY_FREE(table->cells);
}
