/* Applies MySQL dumps and patches to a world. docs/mysql.md lists what is understood. */
#pragma once

#include "ai/base/array.h"
#include "db/database.h"

typedef struct {
    const char *name; /* A path, or "-" for standard input. Only a label if `text` is set. */
    const char *text;
    size_t length;
} ImportInput;

typedef struct {
    /* An UPDATE of a template that the world lacks invents it first.
       Call importer_add_stand_ins() after the last file for the rest. */
    bool stand_ins;
    /* Both are optional. A note is one line, "FILE:LINE: ...", and holds users' text.
       `size` is 0 for a pipe. */
    void (*on_note)(void *context, const char *note);
    void (*on_progress)(void *context, uint64_t done, uint64_t size);
    void *context;
} ImportOptions;

typedef struct {
    const char *table;
    uint64_t statements;
} ImportSkipped;

enum { IMPORT_KEY_COLUMNS = 4 };

/* A row that was inserted or updated, by the first columns of its primary key. */
typedef struct {
    const char *table;
    int64_t key[IMPORT_KEY_COLUMNS];
} ImportRow;

/* Totals over the files that succeeded. */
typedef struct {
    uint64_t inserted;
    uint64_t updated;
    uint64_t deleted;
    ARRAY(ImportSkipped) skipped; /* Statements on tables that npcsim does not keep. */
    ARRAY(ImportRow) written;     /* Of a dump, only its first ORIGIN_MAX_ROWS (db/origin.h). */
    bool has_dump;
    bool other_dialect; /* Set by a failed file too. */
} ImportReport;

typedef struct Importer Importer;

/* `db` must not be in a transaction, and must outlive the importer. */
Importer *importer_new(Database *db, ImportOptions options);
void importer_free(Importer *importer);

/* All of the file, or nothing. An error is "FILE:LINE: cause", then the text on further lines. */
bool importer_run(Importer *importer, ImportInput input, Text *error);

const ImportReport *importer_report(const Importer *importer);

/* Invents what the files so far refer to but the world lacks, with a note for each. */
bool importer_add_stand_ins(Importer *importer, Text *error);

typedef ARRAY(uint32_t) ImportEntries;

/* Adds the creatures whose template, spawns, scripts, lists, conditions, texts or escort paths the
   files so far wrote: first those that have a script, and only those that have a template. */
bool importer_touched(Importer *importer, ImportEntries *entries, Text *error);

/* One file, with no options. */
bool import_one(Database *db, ImportInput input, Text *error);

/* AzerothCore if the input has its heading, or columns, tables or ids that only it has. Reads the
 * input more than once. */
Dialect import_detect_dialect(ImportInput input);
