#include "tests/support/rows.h"

#include "ai/base/alloc.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

static const struct {
    const char *key;
    const char *type_column; /* For the number that follows the key; NULL if none does. */
    const char *columns[6];
} fields[] = {
    {"link", NULL, {"link"}},
    {"mask", NULL, {"event_phase_mask"}},
    {"flags", NULL, {"event_flags"}},
    {"chance", NULL, {"event_chance"}},
    {"at", NULL, {"target_x", "target_y", "target_z", "target_o"}},
    {"e",
     "event_type",
     {"event_param1", "event_param2", "event_param3", "event_param4", "event_param5",
      "event_param6"}},
    {"a",
     "action_type",
     {"action_param1", "action_param2", "action_param3", "action_param4", "action_param5",
      "action_param6"}},
    {"t", "target_type", {"target_param1", "target_param2", "target_param3", "target_param4"}},
};

static void add_field(char *token, Text *columns, Text *values)
{
    size_t field = 0;
    while (field + 1 < COUNT_OF(fields) &&
           strncmp(token, fields[field].key, strlen(fields[field].key)) != 0)
        field++;
    const char *head = strsep(&token, ":");
    if (fields[field].type_column) {
        text_printf(columns, ", %s", fields[field].type_column);
        text_printf(values, ", %s", head + 1);
    }
    for (size_t i = 0; token; i++) {
        text_printf(columns, ", %s", fields[field].columns[i]);
        text_printf(values, ", %s", strsep(&token, ","));
    }
}

void rows_add_insert(Text *sql, RowKey key, char *words)
{
    Text columns = {0}, values = {0};
    for (char *token; (token = strsep(&words, " "));)
        if (*token)
            add_field(token, &columns, &values);
    text_printf(sql,
                "INSERT INTO smart_scripts (entryorguid, source_type, id, comment%s) SELECT %s, "
                "%s, %s, ''%s FROM (SELECT count(*) AS earlier FROM smart_scripts "
                "WHERE entryorguid = %s AND source_type = %s);",
                text_string(&columns), key.entryorguid, key.source_type,
                key.id ? key.id : "earlier", text_string(&values), key.entryorguid,
                key.source_type);
    text_free(&columns);
    text_free(&values);
}

static void add_row(Text *sql, const char *written)
{
    Text whole = {0};
    text_printf(&whole, "%s%s", written + strspn(written, " "), strstr(written, " t") ? "" : " t1");
    char *rest = whole.bytes;
    const char *entry = strsep(&rest, "/");
    const char *source = strsep(&rest, "/");
    const char *id = strsep(&rest, " ");
    rows_add_insert(sql, (RowKey){entry, source, id}, rest);
    text_free(&whole);
}

Content *rows_load(DatabaseOptions options, const char *sql, const char *rows)
{
    Text all = {0}, error = {0};
    text_printf(&all,
                "INSERT INTO creature_template (entry, name, AIName, unit_class) VALUES (1, "
                "'Warden', 'SmartAI', 1),"
                " (2, 'Clerk', 'SmartAI', 1), (3, 'Guard', 'SmartAI', 1);"
                "INSERT INTO creature (guid, %s) VALUES (11, 1), (12, 2), (13, 3);",
                options.dialect == DIALECT_AZEROTH ? "id1" : "id");
    char *copy = alloc_string(rows);
    for (char *rest = copy; rest && *rest;)
        add_row(&all, strsep(&rest, ";"));
    free(copy);
    text_add(&all, sql);
    Database *db = tables_world(options, all.bytes);
    Content *content = content_load(db, NULL, &error);
    if (!content)
        fail_msg("%s", text_string(&error));
    database_close(db);
    text_free(&all);
    return content;
}
