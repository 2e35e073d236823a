/* The rows of smart_scripts as written, rejected ones too, with the ways between them: links,
   lists, and the scripts that targets stand for. The linter and `explain` read it. */
#pragma once

#include "ai/base/number_map.h"
#include "ai/smart/script.h"
#include "db/check/ids.h"

typedef struct Sheet Sheet;
typedef struct Line Line;
typedef ARRAY(Sheet *) Sheets;
typedef ARRAY(Line *) Lines;
typedef SLICE(ConditionRecord) ConditionRecords;

/* A chain is followed no further than this. */
enum { LONGEST_CHAIN = 256 };

/* One row. */
struct Line {
    const SmartRecord *record;
    Sheet *sheet;
    /* Each is NULL if the dialect lacks the id. A list's step has no event. */
    const EventDef *event;
    const ActionDef *action;
    const TargetDef *target;
    Line *next;  /* The link row that it leads to. */
    Lines heads; /* The rows with a real event that lead to it; itself, if it is one. */
    ConditionRecords conditions;
    const Problem *rejection; /* NULL if the loader kept it. */
    Sheets aimed_at;          /* For a target that names an entry or a spawn. */
    bool is_linked_to;
};

/* The rows that share entryorguid and source_type. An entry that rows only aim at has an empty
 * one. */
struct Sheet {
    int32_t entryorguid;
    uint32_t source_type;
    uint32_t number; /* Its place in Atlas.sheets. */
    uint32_t entry;  /* The template of a creature or a game object; 0 if that is unknown. */
    struct {
        Line *items;
        uint32_t count;
    } lines;
    Sheet *parent;      /* Of a guid script: its entry's. */
    Sheets guid_sheets; /* Of an entry. */
    Sheets formers;     /* Those that action 36 turns into this entry. */
    Sheets becomes;     /* The entries that action 36 turns it into. */
    Lines callers;      /* Of a list. */
    Lines incoming;     /* The rows that send it data, a list, a counter or targets. */
    Sheets runners;     /* Who runs its rows, as far as is known: itself, unless it is a list. */
    Sheets reach;       /* The sheets whose rows it runs. */
    bool has_unknown_runners;
    bool is_called_by_brain; /* A list that a table-driven brain starts. */
};

typedef struct Atlas {
    const Content *content;
    CatalogueIndex catalogue;
    Sheets sheets; /* First those with rows, in the table's order. */
    Sheets lists;  /* By id. */
    Line *lines;   /* One for each of the snapshot's smart_records. */
    NumberMap sheet_numbers;
    NumberMap pairs; /* Which sheets are in which reach. */
    Arena arena;
} Atlas;

/* The snapshot must outlive it. */
Atlas *atlas_create(const Content *content);
void atlas_free(Atlas *atlas);

/* NULL if it has no rows and nothing aims at it. */
Sheet *atlas_sheet(const Atlas *atlas, uint32_t source_type, int32_t entryorguid);
/* NULL if the record is not one of the snapshot's smart_records. */
Line *atlas_line(const Atlas *atlas, const void *record);
/* The template of a creature's or a game object's script; 0 if that is unknown. */
uint32_t entry_of_script(const Content *content, uint32_t source_type, int32_t entryorguid);
/* Whether the loader's problem with a row is one that every row of its script has. */
bool problem_is_of_script(const Problem *problem);
/* The first row with that id, or NULL. */
Line *sheet_line(const Sheet *sheet, uint32_t id);
/* Whether an AzerothCore spawn runs its entry's rows beside its own. */
bool sheet_adds_to_parent(const Atlas *atlas, const Sheet *sheet);
/* NULL unless it is a creature's, and that has a template. */
const CreatureTemplate *sheet_template(const Atlas *atlas, const Sheet *sheet);
/* "Hogger (448)", "spawn 12 of Hogger (448)", "list 44800". */
void sheet_add_name(Text *out, const Atlas *atlas, const Sheet *sheet);

static inline bool line_is_step(const Line *line)
{
    return line->record->source_type == SOURCE_LIST;
}

/* A list's step is on no event, whatever it names. */
static inline bool line_is_on(const Line *line, uint32_t event)
{
    return !line_is_step(line) && line->record->event_type == event;
}

/* Whether its event is polled, and wants a repeat time. */
bool line_is_periodic(const Line *line);
bool line_has_repeat(const Line *line);
/* Whether `head` waits for the data that `sender` sends, wherever that goes. */
bool line_answers(const Line *head, const Line *sender);

/* Whether it has heads, and all are on those events. */
bool line_heads_are(const Line *line, IdSet events);
/* Whether a chain that it is part of has one of those actions. */
bool line_chain_does(const Line *line, IdSet actions);
/* Appends the rows that `head` leads through, itself first, each once. */
void line_chain(Line *head, Lines *chain);

/* The scripts that a row's target stands for; NULL if that is unknown. */
const Sheets *line_receivers(const Line *line);
/* Those who say a row's line; NULL if that is unknown, or if its action is not talk. */
const Sheets *line_speakers(const Line *line);
/* Appends the lists that a row names and that have rows, each once. */
void record_lists(const Atlas *atlas, const SmartRecord *record, Sheets *lists);

/* For atlas.c and routes.c. */
Sheet *atlas_need_sheet(Atlas *atlas, uint32_t source_type, int32_t entryorguid);
void atlas_find_routes(Atlas *atlas);
