/* The tables that the table-driven brains share. */
#include "ai/decide/definition.h"
#include "ai/world/unit.h"
#include "db/load/tables.h"

#define ROW VariableRow
static const Table variable_table = {
    "brain_variable",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true), COLUMN(name, "name", .key = true),
            COLUMN(value, "value")),
};
#undef ROW

#define ROW Place
static const Table place_table = {
    "brain_place",
    COLUMNS(COLUMN(name, "name", .key = true), PLACE_COLUMNS(position),
            COLUMN(from_spawn, "from_spawn")),
};
#undef ROW

typedef struct {
    TagRow row;
    const char *kind;
} WrittenTag;

#define ROW WrittenTag
static const Table tag_table = {
    "brain_tag",
    COLUMNS(COLUMN(row.tag, "tag", .key = true), COLUMN(kind, "kind", .key = true),
            COLUMN(row.entry, "entry", .key = true, .entry = true)),
};
#undef ROW

#define ROW SensorRow
static const Table sensor_table = {
    "brain_sensor",
    COLUMNS(COLUMN(name, "name", .key = true), COLUMN(tag, "tag"),
            COLUMN(radius, "radius", .most = 533), COLUMN(every_ms, "every_ms")),
};
#undef ROW

static bool accept_name(const Reader *reader, void *row)
{
    const char *name = *(const char **)row;
    const char *objection = name_objection(name);
    if (objection)
        reader_report(reader, PROBLEM_REJECTED, "bad-value", "name is '%s', %s", name, objection);
    return !objection;
}

static void load_tags(Loader *loader, Vocabulary *vocabulary)
{
    static const char *const kinds[] = {
        [UNIT_CREATURE] = "creature", [UNIT_PLAYER] = "player", [UNIT_OBJECT] = "object", NULL};
    ARRAY(TagRow) tags = {0};
    WrittenTag tag;
    EACH_ROW (reader, loader, &tag_table, &tag) {
        int kind = reader_choose(&reader, "kind", tag.kind, kinds);
        if (kind == UNIT_CREATURE && !content_template(loader->content, tag.row.entry))
            reader_report(&reader, PROBLEM_NOTICE, "creature-missing",
                          "entry is %u, but creature_template has no such row", tag.row.entry);
        tag.row.kind = (uint8_t)kind;
        if (kind >= 0)
            ARRAY_PUSH(tags, tag.row);
    }
    vocabulary->tags.items =
        arena_copy(&loader->content->arena, tags.items, tags.count, sizeof(TagRow));
    vocabulary->tags.count = tags.count;
    ARRAY_FREE(tags);
}

const void *read_slice(Loader *loader, const Table *table, RowFilter *accept, uint32_t *count)
{
    Text rows = {0};
    void *row = alloc_zeroed(1, table->row_size);
    EACH_ROW (reader, loader, table, row) {
        if (!accept || accept(&reader, row))
            text_add_bytes(&rows, row, table->row_size);
    }
    *count = (uint32_t)(rows.length / table->row_size);
    const void *items = arena_copy(&loader->content->arena, rows.bytes, *count, table->row_size);
    text_free(&rows);
    free(row);
    return items;
}

void load_vocabulary(Loader *loader)
{
    Vocabulary *vocabulary = arena_alloc(&loader->content->arena, 1, sizeof *vocabulary);
    loader->content->vocabulary = vocabulary;
    READ_SLICE(loader, &variable_table, NULL, vocabulary->variables);
    READ_SLICE(loader, &place_table, accept_name, vocabulary->places);
    READ_SLICE(loader, &sensor_table, accept_name, vocabulary->sensors);
    load_tags(loader, vocabulary);
}
