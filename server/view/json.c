#include "server/view/json.h"

#include "server/text/safe.h"

#include <inttypes.h>

void json_begin(Text *out, Millis time, const char *kind)
{
    text_printf(out, "{\"t\":%" PRId64 ",\"kind\":\"%s\"", time, kind);
}

void json_add_string(Text *out, const char *key, const char *value)
{
    text_printf(out, ",\"%s\":", key);
    safe_add_json(out, value);
}

void json_add_integer(Text *out, const char *key, int64_t value)
{
    text_printf(out, ",\"%s\":%" PRId64, key, value);
}

void json_add_bool(Text *out, const char *key, bool value)
{
    text_printf(out, ",\"%s\":%s", key, value ? "true" : "false");
}

void json_end(Text *out)
{
    text_add(out, "}\n");
}

/* `guid` and `entry` always mean a creature. */
static void add_party(Text *out, const TraceParty *party, const char *name_key)
{
    if (party->kind == UNIT_PLAYER)
        text_printf(out, "\"player\":%u", party->guid);
    else if (party->kind == UNIT_OBJECT)
        text_printf(out, "\"object_guid\":%u,\"object_entry\":%u", party->guid, party->entry);
    else
        text_printf(out, "\"guid\":%u,\"entry\":%u", party->guid, party->entry);
    json_add_string(out, name_key, party->name);
}

static void add_value(Text *out, const char *key, TraceValueForm form, int64_t value)
{
    if (form == TRACE_AS_BOOLEAN)
        json_add_bool(out, key, value != 0);
    else if (form == TRACE_AS_THOUSANDTHS)
        text_printf(out, ",\"%s\":%.15g", key, (double)value / 1000);
    else
        json_add_integer(out, key, value);
}

static void add_list(Text *out, const char *key, const char *const *list)
{
    text_printf(out, ",\"%s\":[", key);
    for (const char *const *item = list; *item; item++) {
        text_add(out, item == list ? "" : ",");
        safe_add_json(out, *item);
    }
    text_add_char(out, ']');
}

void json_add_record(Text *out, const TraceRecord *record)
{
    const TraceKindInfo *info = trace_kind(record->kind);
    json_begin(out, record->time, info->name);
    if (record->subject.name) {
        text_add_char(out, ',');
        add_party(out, &record->subject, "who");
    }
    for (size_t i = 0; i < TRACE_VALUES; i++) {
        if (info->value_keys[i] && record->values[i] != TRACE_ABSENT)
            add_value(out, info->value_keys[i], info->value_forms[i], record->values[i]);
    }
    if (info->label_key && record->label)
        json_add_string(out, info->label_key, record->label);
    if (info->text_key && record->text)
        json_add_string(out, info->text_key, record->text);
    for (size_t i = 0; i < TRACE_LISTS; i++) {
        if (record->lists[i])
            add_list(out, info->list_keys[i], record->lists[i]);
    }
    if (info->other_key && record->other.name) {
        text_printf(out, ",\"%s\":{", info->other_key);
        add_party(out, &record->other, "who");
        text_add_char(out, '}');
    }
    json_end(out);
}
