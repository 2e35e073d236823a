#include "server/view/findings.h"

#include "server/text/safe.h"
#include "server/text/style.h"
#include "server/text/words.h"
#include "server/view/json.h"

static void add_advice(Text *out, bool colour, const char *label, const char *advice)
{
    style_add(out, colour, STYLE_FAINT, label);
    safe_add(out, advice);
    text_add_char(out, '\n');
}

void findings_add_one(Text *out, const Finding *finding, bool colour)
{
    static const Style styles[SEVERITY_COUNT] = {STYLE_FAINT, STYLE_SPEECH, STYLE_DANGER};
    if (*finding->place) {
        style_add(out, colour, STYLE_NAME, finding->place);
        text_add(out, ": ");
    }
    style_add(out, colour, styles[finding->severity], severity_name(finding->severity));
    text_printf(out, ": %s", finding->table);
    if (*finding->row) {
        text_add(out, " (");
        safe_add(out, finding->row);
        text_add(out, ")");
    }
    text_add(out, ": ");
    safe_add(out, finding->message);
    text_printf(out, " [%s]\n", finding->code);
    add_advice(out, colour, "    in game: ", finding->effect);
    add_advice(out, colour, "    to mend: ", finding->mend);
}

static void add_place_json(Text *out, const char *place)
{
    const char *colon = strrchr(place, ':');
    if (!colon)
        return;
    Text file = {0};
    text_add_bytes(&file, place, (size_t)(colon - place));
    json_add_string(out, "file", text_string(&file));
    json_add_integer(out, "line", strtoll(colon + 1, NULL, 10));
    text_free(&file);
}

void findings_add_json(Text *out, const Finding *finding)
{
    text_printf(out, "{\"code\":\"%s\"", finding->code);
    json_add_string(out, "severity", severity_name(finding->severity));
    json_add_string(out, "table", finding->table);
    json_add_integer(out, "entry", finding->entry);
    if (finding->record) {
        json_add_integer(out, "source_type", finding->record->source_type);
        json_add_integer(out, "id", finding->record->id);
    }
    json_add_string(out, "row", finding->row);
    json_add_string(out, "message", finding->message);
    json_add_string(out, "effect", finding->effect);
    json_add_string(out, "mend", finding->mend);
    add_place_json(out, finding->place);
    json_end(out);
}

void findings_add_first(Text *out, const Findings *findings, uint32_t most, bool colour)
{
    uint32_t shown = 0;
    for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        ARRAY_EACH (finding, *findings) {
            if ((int)finding->severity == severity && shown < most) {
                findings_add_one(out, finding, colour);
                shown++;
            }
        }
    }
    if (shown < findings->count)
        text_printf(out, "...and %u more; npcsim check lists them.\n", findings->count - shown);
}

void findings_add_totals(Text *out, const Findings *findings)
{
    const char *separator = "";
    for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        uint32_t count = findings_count(findings, (Severity)severity);
        if (count) {
            text_printf(out, "%s%u %s%s", separator, count, severity_name((Severity)severity),
                        plural(count));
            separator = ", ";
        }
    }
    text_add(out, findings->count ? "" : "no findings");
}
