#include "tests/support/rows.h"

#include "ai/base/alloc.h"
#include "tests/support/test.h"

static void add_setting(Text *sql, char *word)
{
    const char *name = strsep(&word, "=");
    if (strlen(name) > 1) {
        const char *prefix = strcmp(name, "link") == 0   ? ""
                             : strcmp(name, "mask") == 0 ? "event_phase_"
                                                         : "event_";
        text_printf(sql, ", %s%s = %s", prefix, name, word);
        return;
    }
    const char *kind = *name == 'e' ? "event" : *name == 'a' ? "action" : "target";
    text_printf(sql, ", %s_type = %s", kind, strsep(&word, ","));
    for (int i = 1; word; i++)
        text_printf(sql, ", %s_param%d = %s", kind, i, strsep(&word, ","));
}

static void add_row(Text *sql, char *row)
{
    row += strspn(row, " ");
    const char *entry = strsep(&row, "/");
    const char *source = strsep(&row, "/");
    const char *id = strsep(&row, " ");
    text_printf(sql,
                "INSERT INTO smart_scripts (entryorguid, source_type, id, comment, target_type) "
                "VALUES (%s, %s, %s, 'new', 1);"
                "UPDATE smart_scripts SET comment = ''",
                entry, source, id);
    while (row)
        add_setting(sql, strsep(&row, " "));
    text_add(sql, " WHERE comment = 'new';");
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
    Database *db = database_create_scratch(options, &error);
    Content *content =
        db && database_execute(db, all.bytes, &error) ? content_load(db, NULL, &error) : NULL;
    if (!content)
        fail_msg("%s", text_string(&error));
    database_close(db);
    text_free(&all);
    return content;
}
