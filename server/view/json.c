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

/* Printing an integer is several times faster than printing a float. */
void json_add_hundredths(Text *out, const char *key, float value)
{
    const double largest = 1e15;
    long long size = llround(fmin(fabs((double)value), largest) * 100);
    text_printf(out, ",\"%s\":%s%lld.%02lld", key, value < 0 ? "-" : "", size / 100, size % 100);
}

void json_add_place(Text *out, Position at)
{
    json_add_hundredths(out, "x", at.x);
    json_add_hundredths(out, "y", at.y);
    json_add_hundredths(out, "z", at.z);
}

void json_open_list(Text *out, const char *key)
{
    text_printf(out, ",\"%s\":[", key);
}

void json_add_item(Text *out)
{
    if (out->bytes[out->length - 1] != '[')
        text_add_char(out, ',');
}

void json_open_item(Text *out, const char *key, const char *value)
{
    json_add_item(out);
    text_printf(out, "{\"%s\":", key);
    safe_add_json(out, value);
}

void json_end(Text *out)
{
    text_add(out, "}\n");
}

void json_add_reply(Text *out, Millis time, const char *command, bool ok, const char *text)
{
    json_begin(out, time, "reply");
    json_add_bool(out, "ok", ok);
    json_add_string(out, "command", command);
    json_add_string(out, "text", text);
    json_end(out);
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
    json_open_list(out, key);
    for (const char *const *item = list; *item; item++) {
        json_add_item(out);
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
