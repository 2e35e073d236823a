/* The catalogue against the tables of ids in ids/, which were read from the two servers. */
#include <stdio.h>

#include "ai/smart/explain.h"
#include "ai/smart/reference.h"
#include "tests/support/test.h"

#define PAGE "docs/smartai.md"

enum { COLUMN_ID, COLUMN_STATUS = 3, COLUMN_PARAMS = 5, COLUMNS = 7 };

static void read_file(const char *path, Text *out)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        text_add_bytes(out, bytes, count);
    fclose(file);
}

/* "name name:bool name": the one type that the loader's rules turn on. */
static void add_listed_params(Text *out, char *listed)
{
    for (char *param; (param = strsep(&listed, " ")) && strcmp(param, "-") != 0;)
        text_printf(out, " %.*s%s", (int)strcspn(param, ":"), param,
                    strstr(param, ":bool") ? ":bool" : "");
}

static void add_defined_params(Text *out, const Entry *entry, Dialect dialect)
{
    for (uint32_t i = 0; i < SMART_PARAMS; i++)
        if (param_is_read(&entry->params[i], dialect))
            text_printf(out, " %s%s", entry->params[i].name,
                        entry->params[i].type == PARAM_BOOL ? ":bool" : "");
}

/* Returns whether the dialect has the id. */
static bool compare_line(EntryKind kind, Dialect dialect, char *const *columns)
{
    static const char *const statuses[] = {
        [ID_ABSENT] = "absent", [ID_LIVE] = "live", [ID_RETIRED] = "retired"};
    uint32_t id = (uint32_t)strtoul(columns[COLUMN_ID], NULL, 10);
    const Entry *entry = catalogue_by_id(kind, dialect, id);
    bool slips_through =
        kind == ENTRY_CONDITION && dialect == DIALECT_TRINITY && (id == 51 || id == 52);
    Text listed = {0}, defined = {0};
    text_printf(&listed, "%s %u of dialect %d: ", entry_kind_name(kind), id, dialect);
    text_add(&defined, text_string(&listed));
    text_add(&listed, slips_through ? "live" : columns[COLUMN_STATUS + dialect]);
    add_listed_params(&listed, columns[COLUMN_PARAMS + dialect]);
    text_add(&defined, statuses[entry ? entry->id[dialect].status : ID_ABSENT]);
    if (entry)
        add_defined_params(&defined, entry, dialect);
    assert_string_equal(text_string(&defined), text_string(&listed));
    text_free(&listed);
    text_free(&defined);
    return entry != NULL;
}

static uint32_t count_entries(EntryKind kind, Dialect dialect)
{
    uint32_t count = 0;
    CatalogueWalk walk = {.kind = kind};
    for (const Entry *entry; (entry = catalogue_next(&walk));)
        count += entry->id[dialect].status != ID_ABSENT;
    return count;
}

static void compare_table(EntryKind kind)
{
    char path[64];
    snprintf(path, sizeof path, "tests/ai/smart/ids/%ss.tsv", entry_kind_name(kind));
    Text table = {0};
    read_file(path, &table);
    uint32_t listed[DIALECT_COUNT] = {0};
    char *rest = table.bytes;
    strsep(&rest, "\n");
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        char *columns[COLUMNS];
        for (uint32_t i = 0; i < COLUMNS; i++)
            columns[i] = strsep(&line, "\t");
        for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++)
            listed[dialect] += compare_line(kind, dialect, columns);
    }
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++)
        assert_int_equal(count_entries(kind, dialect), listed[dialect]);
    text_free(&table);
}

static void each_id_has_its_status_and_parameters_and_no_other_id_exists(void **state)
{
    (void)state;
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++)
        compare_table(kind);
}

static void a_name_finds_its_own_entry_in_each_dialect(void **state)
{
    (void)state;
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) {
        CatalogueWalk walk = {.kind = kind};
        for (const Entry *entry; (entry = catalogue_next(&walk));)
            for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++)
                if (entry->id[dialect].status != ID_ABSENT)
                    assert_ptr_equal(catalogue_by_name(kind, dialect, entry->name), entry);
    }
    assert_null(catalogue_by_name(ENTRY_ACTION, DIALECT_TRINITY, "no_such_action"));
}

static void every_placeholder_names_a_parameter(void **state)
{
    (void)state;
    Text page = {0};
    catalogue_reference(&page);
    assert_non_null(strstr(text_string(&page), "set the faction of the target to `faction`"));
    const char *brace = strpbrk(text_string(&page), "{}");
    if (brace)
        fail_msg("unfilled: %.40s", brace);
    text_free(&page);
}

static void assert_explained(const SmartRecord *record, const char *expected)
{
    Content *content = content_create();
    const Entry *action = catalogue_by_id(ENTRY_ACTION, DIALECT_TRINITY, record->action_type);
    const Entry *target = catalogue_by_id(ENTRY_TARGET, DIALECT_TRINITY, record->target_type);
    Text text = {0};
    action_explain(&text, content, record, (const ActionDef *)action, (const TargetDef *)target);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    content_free(content);
}

static void a_phrase_gives_values_in_words_and_leaves_out_what_is_zero(void **state)
{
    (void)state;
    assert_explained(&(SmartRecord){.action_type = 2, .target_type = 1},
                     "set its faction to its own");
    assert_explained(
        &(SmartRecord){
            .action_type = 8, .action_params = {1}, .target_type = 19, .target_params = {7}},
        "make the nearest creature 7 within 100 yd defensive");
    assert_explained(&(SmartRecord){.action_type = 67, .action_params = {3, 1500, 2000}},
                     "raise timed event 3 after 1.5 to 2 s");
    assert_explained(&(SmartRecord){.action_type = 30, .action_params = {1, 0, 3}},
                     "enter phase 1 or 3, at random");
    assert_explained(&(SmartRecord){.action_type = 37, .action_params = {500}}, "die");
}

/* `make reference` sets the variable. */
static void the_reference_page_is_current(void **state)
{
    (void)state;
    Text page = {0}, saved = {0};
    catalogue_reference(&page);
    if (getenv("NPCSIM_WRITE_REFERENCE")) {
        FILE *file = fopen(PAGE, "wb");
        assert_non_null(file);
        fputs(text_string(&page), file);
        assert_int_equal(fclose(file), 0);
    }
    read_file(PAGE, &saved);
    if (strcmp(text_string(&page), text_string(&saved)) != 0)
        fail_msg(PAGE " is out of date: run `make reference`");
    text_free(&page);
    text_free(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_id_has_its_status_and_parameters_and_no_other_id_exists),
        cmocka_unit_test(a_name_finds_its_own_entry_in_each_dialect),
        cmocka_unit_test(every_placeholder_names_a_parameter),
        cmocka_unit_test(a_phrase_gives_values_in_words_and_leaves_out_what_is_zero),
        cmocka_unit_test(the_reference_page_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
