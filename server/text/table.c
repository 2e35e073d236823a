#include "server/text/table.h"

#include "ai/base/alloc.h"
#include "server/text/safe.h"

#include <stdlib.h>

/* A wider cell is shown whole, and pushes only its own line out. */
enum { WIDEST_COLUMN = 48, GAP = 2 };

void table_add(Text *out, const char *const *cells, size_t count, size_t columns)
{
    size_t *widths = alloc_zeroed(columns, sizeof *widths);
    for (size_t i = 0; i < count; i++) {
        size_t width = safe_width(cells[i]);
        if (width > widths[i % columns] && width <= WIDEST_COLUMN)
            widths[i % columns] = width;
    }
    size_t padding = 0;
    for (size_t i = 0; i < count; i++) {
        size_t column = i % columns;
        size_t width = safe_width(cells[i]);
        if (cells[i][0]) {
            text_printf(out, "%*s", (int)padding, "");
            safe_add(out, cells[i]);
            padding = 0;
        }
        padding += GAP + (width < widths[column] ? widths[column] - width : 0);
        if (column == columns - 1) {
            text_add_char(out, '\n');
            padding = 0;
        }
    }
    free(widths);
}
