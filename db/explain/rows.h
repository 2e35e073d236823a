/* A script's rows as indented English. */
#pragma once

#include "db/check/atlas.h"

/* One explanation under way. Set the first two members, and zero the rest. */
typedef struct Page {
    Text *out;
    const Atlas *atlas;
    NumberMap shown; /* The numbers of the lists that have been spelt out. */
    Text line;
} Page;

/* Writes `page->line` at that indent, as one line whatever it holds, and empties it. */
void page_end_line(Page *page, uint32_t indent);
/* Each event with its conditions, its chain and the lists that those call. */
void page_add_script(Page *page, const Sheet *sheet);
/* A list on its own: who starts it, then its steps. */
void page_add_list(Page *page, const Sheet *list);
void page_free(Page *page);
