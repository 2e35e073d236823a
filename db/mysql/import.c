#include "ai/base/alloc.h"
#include "db/mysql/history.h"
#include "db/mysql/runtime.h"
#include "db/mysql/statements.h"
#include "db/origin.h"

#include <errno.h>

/* A statement may take this many of SQLite's steps: thousands of scans of a whole world. */
enum { WORK_UNIT = 100000, MAX_WORK = 5000, MAX_VALUE_BYTES = SPLITTER_MAX_STATEMENT_MB << 20 };
enum { SHOWN_BEFORE = 60, SHOWN_AFTER = 100 };

static const char default_sql_mode[] = "STRICT_TRANS_TABLES,ERROR_FOR_DIVISION_BY_ZERO";

Importer *importer_new(Database *db, ImportOptions options)
{
    Importer *im = NEW(Importer);
    im->db = db;
    im->dialect = database_dialect(db);
    im->options = options;
    runtime_register(im);
    return im;
}

static void forget_tables(Importer *im)
{
    ARRAY_EACH (table, im->tables)
        table_release(*table);
    ARRAY_FREE(im->tables);
}

void importer_free(Importer *im)
{
    forget_tables(im);
    sqlite3_finalize(im->write_origin);
    sqlite3_finalize(im->forget_stand_in);
    runtime_unregister(im);
    ARRAY_FREE(im->report.skipped);
    ARRAY_FREE(im->report.written);
    arena_free(&im->lasting);
    arena_free(&im->arena);
    text_free(&im->cause);
    free(im);
}

const ImportReport *importer_report(const Importer *im)
{
    return &im->report;
}

static int is_out_of_work(void *context)
{
    Importer *im = context;
    return ++im->now.work > MAX_WORK;
}

static bool is_inside_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* The blamed line, cut down around the blamed place if it is long. */
static void add_excerpt(const Statement *text, const char *at, Text *error)
{
    const char *from = at;
    const char *to = at;
    while (from > text->start && from[-1] != '\n' &&
           (at - from < SHOWN_BEFORE || is_inside_character(*from)))
        from--;
    while (to < text->end && *to != '\n' && (to - at < SHOWN_AFTER || is_inside_character(*to)))
        to++;
    if (to > from)
        text_printf(error, "\n    %s%.*s%s", from > text->start && from[-1] != '\n' ? "..." : "",
                    (int)(to - from), from, to < text->end && *to != '\n' ? "..." : "");
}

static void describe_failure(Importer *im, Text *error)
{
    const Statement *text = &im->now.text;
    if (!text->start) {
        text_printf(error, "%s: %s", im->file.name, text_string(&im->cause));
        return;
    }
    const char *at = im->now.blame;
    while (at >= text->end && at > text->start)
        at--;
    while (im->now.blame >= text->end && at > text->start && (unsigned char)*at <= ' ')
        at--;
    text_printf(error, "%s:%u: %s", im->file.name, importer_line(im, at), text_string(&im->cause));
    add_excerpt(text, at, error);
}

static void start_statement(Importer *im, Statement text)
{
    arena_free(&im->arena);
    im->now = (StatementState){.text = text};
    im->lexer = (Lexer){.token.start = text.start, .end = text.start};
}

/* The statement's text is about to go, so a failure must be described now. */
static void leave_statement(Importer *im)
{
    bool failed = im->now.failed;
    if (failed && !im->failure.length)
        describe_failure(im, &im->failure);
    start_statement(im, (Statement){0});
    im->now.stopped = im->now.failed = failed;
}

static const char *find_in(const Statement *text, const char *words)
{
    size_t length = strlen(words);
    for (const char *at = text->start; at + length <= text->end; at++) {
        if (memcmp(at, words, length) == 0)
            return at;
    }
    return NULL;
}

/* Under another DELIMITER, one stretch of text may hold several statements. So does the procedure
   in which AzerothCore wrapped each update; the rest of that only keeps its version table. */
static bool find_inner_statements(Importer *im, Statement *text)
{
    Token first = lexer_start(text->start, text->end).token;
    if (!token_is(&first, "CREATE"))
        return true;
    const char *start = find_in(text, "-- START UPDATING QUERIES");
    const char *end = find_in(text, "-- END UPDATING QUERIES");
    if (!start || !end || end < start)
        return false;
    im->file.from_old_azeroth = true;
    if (im->dialect != DIALECT_AZEROTH)
        history_fail_other_dialect(im, "it is wrapped in its updateDb procedure");
    *text = (Statement){start, end, importer_line(im, start)};
    return !im->now.failed;
}

static void run_statements(Importer *im, Splitter *splitter);

static void run_inner_statements(Importer *im, Statement text)
{
    Splitter inner = {.source = source_from_memory(text.start, (size_t)(text.end - text.start)),
                      .lines_used = text.line - 1,
                      .is_inner = true};
    run_statements(im, &inner);
    splitter_free(&inner);
    source_close(inner.source);
}

static void run_statements(Importer *im, Splitter *splitter)
{
    Statement text;
    while (!im->now.failed && splitter_next(splitter, &text)) {
        start_statement(im, text);
        if (!splitter->is_inner && strcmp(splitter->delimiter, ";") != 0 &&
            find_inner_statements(im, &text))
            run_inner_statements(im, text);
        else if (!im->now.failed)
            statement_run(im);
        if (im->now.stopped && !im->now.failed) {
            im->now.blame = NULL;
            importer_note(im, "skipped a statement: %s", text_string(&im->cause));
        }
        if (im->options.on_progress && !splitter->is_inner)
            im->options.on_progress(im->options.context, source_position(splitter->source),
                                    source_size(splitter->source));
    }
    if (splitter->failure && !im->now.failed) {
        start_statement(im, source_failure(splitter->source) ? (Statement){0} : text);
        importer_fail(im, "%s", splitter->failure);
    }
    leave_statement(im);
}

/* A dump has overwritten rows without saying where from, so older origins may be wrong too. */
static void tidy_tables(Importer *im)
{
    ARRAY_EACH (at, im->tables) {
        Table *table = *at;
        if (table->in_dump)
            importer_execute(
                im, importer_format(im, "DELETE FROM sim_origin WHERE table_name = %s OR file = %s",
                                    importer_quote(im, table->name, '\''),
                                    importer_quote(im, im->file.name, '\'')));
        im->report.has_dump |= table->in_dump;
        table->in_dump = false;
        if (table->temporary) {
            importer_execute(im, importer_format(im, "DROP TABLE IF EXISTS %s", table->sql));
            table_reload(im, table);
        }
    }
}

static void count_skipped(Importer *im, Table *table)
{
    ImportSkipped *found = NULL;
    ARRAY_EACH (skipped, im->report.skipped)
        found = sqlite3_stricmp(skipped->table, table->name) == 0 ? skipped : found;
    if (found)
        found->statements += table->skipped;
    else
        ARRAY_PUSH(im->report.skipped, (ImportSkipped){table->name, table->skipped});
    table->skipped = 0;
}

static void add_to_report(Importer *im)
{
    im->report.inserted += im->file.counts.inserted;
    im->report.updated += im->file.counts.updated;
    im->report.deleted += im->file.counts.deleted;
    ARRAY_EACH (table, im->tables) {
        if ((*table)->skipped)
            count_skipped(im, *table);
    }
}

bool importer_transact(Importer *im, const char *name, void (*work)(Importer *, void *),
                       void *context, Text *error)
{
    uint32_t written_before = im->report.written.count;
    im->file = (FileState){.name = name};
    start_statement(im, (Statement){0});
    int length_limit = sqlite3_limit(im->db, SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES);
    importer_execute(im, "BEGIN IMMEDIATE");
    bool began = !im->now.failed;
    work(im, context);
    if (!im->now.failed)
        tidy_tables(im);
    sqlite3_progress_handler(im->db, 0, NULL, NULL);
    importer_execute(im, "COMMIT");
    if (im->now.failed) {
        leave_statement(im);
        text_add(error, text_string(&im->failure));
        text_free(&im->failure);
        if (began)
            sqlite3_exec(im->db, "ROLLBACK", NULL, NULL, NULL);
        im->report.written.count = written_before;
        memset(&im->file.counts, 0, sizeof im->file.counts);
        forget_tables(im);
    } else {
        add_to_report(im);
    }
    sqlite3_limit(im->db, SQLITE_LIMIT_LENGTH, length_limit);
    variables_free(&im->file.variables);
    ARRAY_FREE(im->file.noted);
    return !im->now.failed;
}

static void run_file(Importer *im, void *splitter)
{
    variables_set(&im->file.variables, "sql_mode",
                  value_text(default_sql_mode, strlen(default_sql_mode)));
    sqlite3_progress_handler(im->db, WORK_UNIT, is_out_of_work, im);
    im->may_have_stand_ins = database_query_integer(im->db, "SELECT 1 FROM sim_stand_in", 0);
    run_statements(im, splitter);
    if (!im->now.failed)
        transaction_end_file(im);
}

static Source *open_input(ImportInput input)
{
    return input.text ? source_from_memory(input.text, input.length) : source_open(input.name);
}

bool importer_run(Importer *im, ImportInput input, Text *error)
{
    Splitter splitter = {.source = open_input(input)};
    if (!splitter.source) {
        text_printf(error, "%s: %s", input.name, strerror(errno));
        return false;
    }
    const char *name = strcmp(input.name, "-") == 0 ? "stdin" : input.name;
    bool ok = importer_transact(im, name, run_file, &splitter, error);
    splitter_free(&splitter);
    source_close(splitter.source);
    return ok;
}

bool import_one(Database *db, ImportInput input, Text *error)
{
    Importer *im = importer_new(db, (ImportOptions){0});
    bool ok = importer_run(im, input, error);
    importer_free(im);
    return ok;
}

static bool names_azeroth_table(const ImportReport *report)
{
    static const char *const only_there[] = {"acore_string", "creature_template_model",
                                             "version_db_world", "module_string"};
    ARRAY_EACH (skipped, report->skipped) {
        for (size_t i = 0; i < COUNT_OF(only_there); i++) {
            if (sqlite3_stricmp(skipped->table, only_there[i]) == 0)
                return true;
        }
    }
    return false;
}

/* AzerothCore's tools start every update with this line. */
static bool has_azeroth_heading(ImportInput input)
{
    Source *source = open_input(input);
    Text start = {0};
    if (source) {
        source_read(source, &start);
        source_close(source);
    }
    bool found = sqlite3_strglob("*-- DB update 20??_??_??_?? -> 20*", text_string(&start)) == 0;
    text_free(&start);
    return found;
}

Dialect import_detect_dialect(ImportInput input)
{
    if (has_azeroth_heading(input))
        return DIALECT_AZEROTH;
    Text error = {0};
    Database *db = database_create_scratch((DatabaseOptions){.dialect = DIALECT_TRINITY}, &error);
    bool azeroth = false;
    if (db) {
        Importer *im = importer_new(db, (ImportOptions){0});
        importer_run(im, input, &error);
        azeroth = im->report.other_dialect || names_azeroth_table(&im->report);
        importer_free(im);
    }
    database_close(db);
    text_free(&error);
    return azeroth ? DIALECT_AZEROTH : DIALECT_TRINITY;
}
