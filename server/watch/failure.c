/* The report on an expectation that failed, or that could not have. */
#include "ai/smart/why.h"
#include "ai/world/map.h"
#include "server/text/words.h"
#include "server/view/json.h"
#include "server/view/prose.h"
#include "server/view/why.h"
#include "server/watch/expectation.h"
#include "server/watch/watch.h"

#include <inttypes.h>

enum { RECORDS_SHOWN = 5, ANSWERS_SHOWN = 12 };

typedef struct {
    const Expectation *expectation;
    Session *session;
    const Journal *journal;
    Text *out;
} Report;

static void add_record(const Report *report, uint64_t number)
{
    const JournalEntry *entry = journal_entry(report->journal, number);
    if (!entry)
        return;
    const Session *session = report->session;
    text_add(report->out, "  ");
    size_t before = report->out->length;
    prose_add_record(report->out, &entry->record,
                     (Reader){session->simulation->world, session->player, .tells_all = true});
    if (report->out->length == before)
        json_add_record(report->out, &entry->record);
}

/* The latest records of those kinds, about the pattern's subject if there is a pattern. */
static bool add_latest(const Report *report, const char *title, uint64_t kinds,
                       const Pattern *about)
{
    const Journal *journal = report->journal;
    uint64_t found[RECORDS_SHOWN];
    uint32_t count = 0;
    for (uint32_t at = journal->entries.count; at-- > 0 && count < RECORDS_SHOWN;) {
        const TraceRecord *record = &journal->entries.items[at].record;
        if ((kinds >> record->kind & 1) &&
            (!about || pattern_is_about(about, record, report->session)))
            found[count++] = journal->dropped + at;
    }
    if (count > 0)
        text_printf(report->out, "%s\n", title);
    for (uint32_t i = count; i-- > 0;)
        add_record(report, found[i]);
    return count > 0;
}

static void add_what_happened(const Report *report, const Pattern *pattern)
{
    uint64_t kinds = pattern_kinds(pattern);
    if (add_latest(report, "The latest of that kind:", kinds, pattern))
        return;
    if (!add_latest(report, "In its place:", ~(UINT64_C(1) << TRACE_DAMAGE), pattern))
        text_add(report->out, "Nothing happened in its place.\n");
    add_latest(report, "Of that kind, by others (who=* matches anyone):", kinds, NULL);
}

static const Unit *find_entry(const World *world, int64_t entry)
{
    for (uint32_t i = 0; i < world_map_count(world); i++) {
        const Map *map = world_map_at(world, i);
        for (uint32_t slot = 0; slot < map_slot_count(map); slot++) {
            const Unit *unit = map_slot(map, slot);
            if (unit && unit_is_creature(unit) && unit->entry == entry)
                return unit;
        }
    }
    return NULL;
}

static const Unit *unit_in_question(const Pattern *pattern, const Session *session)
{
    const World *world = session->simulation->world;
    int64_t number = 0;
    if (pattern_demands(pattern, FIELD_GUID, 0, &number))
        return world_find_spawn(world, UNIT_CREATURE, (uint32_t)number);
    if (pattern_demands(pattern, FIELD_ENTRY, 0, &number))
        return find_entry(world, number);
    return selection_find(world, pattern->subject);
}

/* The group of the unit's lines that has the words of `say "WORDS"`. */
static bool find_text_group(const Pattern *pattern, const Unit *unit, int64_t *group)
{
    const Clause *first = &pattern->clauses[0];
    if (pattern->kind != TRACE_SAY || pattern->count == 0 ||
        (first->field != FIELD_ANY_WORDS && first->field != FIELD_TEXT))
        return false;
    TextLines lines = content_texts(unit_content(unit), unit->entry);
    ARRAY_EACH (line, lines) {
        *group = line->group;
        if (words_contain(line->text, first->value.text))
            return true;
    }
    return false;
}

static WhyTopic topic_of(const Pattern *pattern, const Unit *unit)
{
    static const ParamType made_by[TRACE_KIND_COUNT + 1] = {
        [TRACE_SAY] = PARAM_TEXT_GROUP, [TRACE_CAST] = PARAM_SPELL,  [TRACE_AURA] = PARAM_SPELL,
        [TRACE_SUMMON] = PARAM_ENTRY,   [TRACE_PHASE] = PARAM_PHASE, [TRACE_QUEST] = PARAM_QUEST,
    };
    WhyTopic topic = {.type = made_by[pattern->kind]};
    if (pattern->kind != TRACE_ROW) {
        topic.has_value = pattern_demands(pattern, FIELD_VALUE, 0, &topic.value) ||
                          find_text_group(pattern, unit, &topic.value);
        return topic;
    }
    topic.has_id = pattern_demands(pattern, FIELD_VALUE, ROW_ID, &topic.id);
    pattern_demands(pattern, FIELD_VALUE, ROW_ENTRYORGUID, &topic.entryorguid);
    return topic;
}

/* With no row to point at, a brain that is short enough is shown whole. */
static void add_why(const Report *report, const Unit *unit, WhyTopic topic)
{
    if (unit_is_player(unit))
        return;
    Why why = {0};
    smart_why(unit, &why);
    bool narrowed = why_narrow(&why, unit_content(unit), topic);
    if (!narrowed && topic.has_id)
        text_printf(report->out, "%s has no such row.\n", unit_name(unit));
    if (why.answers.count > 0 && (narrowed || why.answers.count <= ANSWERS_SHOWN)) {
        text_add(report->out, ".why says:\n");
        why_add_table(report->out, &why, true);
    }
    why_free(&why);
}

static void report_claim(const Report *report)
{
    const Claim *claim = &report->expectation->claim;
    const Unit *unit = session_selected(report->session);
    if (!unit) {
        text_add(report->out, "the selection has left the world.\n");
        return;
    }
    text_add(report->out, "its ");
    claim_holds(claim, unit, report->session, report->out);
    text_add(report->out, ".\n");
    add_what_happened(report, &(Pattern){claim_trace_kind(claim), .subject = selection_of(unit)});
    add_why(report, unit,
            (WhyTopic){.type = claim_param_type(claim),
                       .has_value = claim_param_type(claim) == PARAM_SPELL,
                       .value = (int64_t)claim->number});
}

static void report_count(const Report *report)
{
    const Expectation *expectation = report->expectation;
    if (expectation->count == 1)
        text_add(report->out, "it happened once");
    else
        text_printf(report->out, "it happened %" PRIu64 " times", expectation->count);
    text_add(report->out, expectation->count > MATCHES_KEPT ? ", first:\n" : ":\n");
    for (uint64_t i = 0; i < expectation->count && i < MATCHES_KEPT; i++)
        add_record(report, expectation->matches[i]);
}

static bool came_before(const Report *report, const Pattern *pattern)
{
    ARRAY_EACH (entry, report->journal->entries) {
        if (pattern_matches(pattern, &entry->record, report->session))
            return true;
    }
    return false;
}

static void report_records(const Report *report)
{
    const Expectation *expectation = report->expectation;
    const Pattern *pattern = &expectation->steps[expectation->step];
    if (expectation->count > 0) {
        report_count(report);
    } else if (expectation->step > 0) {
        text_printf(report->out, "no '%s' came after:\n", pattern->source);
        add_record(report, expectation->step_matched_at);
    } else {
        text_printf(report->out, "%s%s%s did not happen.\n",
                    expectation->step_count > 1 ? "'" : "it",
                    expectation->step_count > 1 ? pattern->source : "",
                    expectation->step_count > 1 ? "'" : "");
    }
    if (expectation->count == 0 && expectation->step == 0 && came_before(report, pattern))
        text_add(report->out, "It did happen earlier, but 'within' looks only forward.\n");
    if (expectation->count == 0)
        add_what_happened(report, pattern);
    const Unit *unit = unit_in_question(pattern, report->session);
    if (!unit && pattern->subject.set)
        text_add(report->out, "The selection has left the world, so there is no .why for it.\n");
    if (unit)
        add_why(report, unit, topic_of(pattern, unit));
}

static bool lacks_row(const Unit *unit, WhyTopic topic)
{
    Why why = {0};
    smart_why(unit, &why);
    bool found = why_narrow(&why, unit_content(unit), topic);
    why_free(&why);
    return !found;
}

void expectation_add_doubts(const Expectation *expectation, const Session *session, Text *out)
{
    for (uint32_t i = 0; expectation->count == 0 && i < expectation->step_count; i++) {
        const Pattern *pattern = &expectation->steps[i];
        const Unit *unit = pattern->kind == TRACE_ROW ? unit_in_question(pattern, session) : NULL;
        WhyTopic topic = unit && !unit_is_player(unit) ? topic_of(pattern, unit) : (WhyTopic){0};
        if (topic.has_id && lacks_row(unit, topic))
            text_printf(out, "But '%s' names no row that %s has now.\n", pattern->source,
                        unit_name(unit));
    }
}

void expectation_add_failure(const Expectation *expectation, Session *session, Text *out)
{
    const World *world = session->simulation->world;
    Report report = {expectation, session, &watch_of(session)->journal, out};
    const Unit *subject = selection_find(
        world, expectation->claim.kind ? session->selection : expectation->steps[0].subject);
    text_printf(out, "Expected '%s'", expectation->source);
    if (subject)
        text_printf(out, " of %s", unit_name(subject));
    text_add(out, ", but at ");
    text_add_clock(out, world_now(world));
    text_add(out, " ");
    if (expectation->claim.kind)
        report_claim(&report);
    else
        report_records(&report);
}
