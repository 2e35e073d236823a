#include "server/watch/pattern.h"

#include "server/text/parse.h"
#include "server/text/words.h"

static bool same_words(const char *a, const char *b)
{
    return words_contain(a, b) && words_contain(b, a);
}

bool party_is(const TraceParty *party, uint32_t map, const Token *word, const Session *session)
{
    uint64_t guid = 0;
    if (!party->name || token_says(word, "none"))
        return !party->name && token_says(word, "none");
    if (token_says(word, "me"))
        return party->kind == UNIT_PLAYER && session->player &&
               party->guid == session->player->number;
    if (token_says(word, "selected"))
        return selection_names(session->selection, party, map);
    if (!word->quoted && parse_unsigned(word->text, UINT32_MAX, &guid))
        return party->kind == UNIT_CREATURE && party->guid == guid;
    return token_says(word, "*") || same_words(party->name, word->text);
}

static bool text_fits(const Clause *clause, const char *text)
{
    text = text ? text : "";
    return clause->op == OP_HAS ? words_contain(text, clause->value.text)
                                : same_words(text, clause->value.text) == (clause->op == OP_IS);
}

static bool list_fits(const Clause *clause, const char *const *list)
{
    Text joined = {0};
    for (const char *const *item = list; item && *item; item++)
        text_printf(&joined, "%s%s", item == list ? "" : ",", *item);
    bool fits = text_fits(clause, text_string(&joined));
    text_free(&joined);
    return fits;
}

/* Prose need only contain the word; a name must be it. The state that was left does not count. */
static bool has_word(const char *key, const char *text, const char *word)
{
    if (!key || !text || strcmp(key, "from") == 0)
        return false;
    bool is_prose = strcmp(key, "text") == 0 || strcmp(key, "comment") == 0;
    return is_prose ? words_contain(text, word) : same_words(text, word);
}

static bool party_fits(const Clause *clause, const TraceRecord *record, const Session *session)
{
    const TraceParty *party = clause->of_other ? &record->other : &record->subject;
    if (clause->field == FIELD_PARTY)
        return clause->op == OP_HAS
                   ? text_fits(clause, party->name)
                   : party_is(party, record->map, &clause->value, session) == (clause->op == OP_IS);
    if (!party->name || party->kind != clause->of_kind)
        return clause->op == OP_NOT;
    return operator_holds(clause->op, clause->field == FIELD_GUID ? party->guid : party->entry,
                          (double)clause->number);
}

static bool clause_fits(const Clause *clause, const TraceRecord *record, const Session *session)
{
    const TraceKindInfo *info = trace_kind(record->kind);
    switch (clause->field) {
    case FIELD_TIME:
        return operator_holds(clause->op, (double)record->time, (double)clause->number);
    case FIELD_VALUE:
        if (record->values[clause->index] == TRACE_ABSENT)
            return clause->op == OP_NOT;
        return operator_holds(clause->op, (double)record->values[clause->index],
                              (double)clause->number);
    case FIELD_LABEL:
        return text_fits(clause, record->label);
    case FIELD_TEXT:
        return text_fits(clause, record->text);
    case FIELD_LIST:
        return list_fits(clause, record->lists[clause->index]);
    case FIELD_ANY_WORDS:
        return has_word(info->label_key, record->label, clause->value.text) ||
               has_word(info->text_key, record->text, clause->value.text);
    default:
        return party_fits(clause, record, session);
    }
}

static bool fits(const Pattern *pattern, const TraceRecord *record, const Session *session,
                 bool only_subject)
{
    if (pattern->subject.set && !selection_names(pattern->subject, &record->subject, record->map))
        return false;
    for (uint32_t i = 0; i < pattern->count; i++) {
        const Clause *clause = &pattern->clauses[i];
        bool counts = !only_subject || (clause->field >= FIELD_PARTY && !clause->of_other);
        if (counts && !clause_fits(clause, record, session))
            return false;
    }
    return true;
}

uint64_t pattern_kinds(const Pattern *pattern)
{
    return pattern->kind == ANY_KIND ? TRACE_ALL : UINT64_C(1) << pattern->kind;
}

bool pattern_matches(const Pattern *pattern, const TraceRecord *record, const Session *session)
{
    return (pattern_kinds(pattern) >> record->kind & 1) && fits(pattern, record, session, false);
}

bool pattern_is_about(const Pattern *pattern, const TraceRecord *record, const Session *session)
{
    return fits(pattern, record, session, true);
}

bool pattern_demands(const Pattern *pattern, Field field, uint32_t index, int64_t *number)
{
    for (uint32_t i = 0; i < pattern->count; i++) {
        const Clause *clause = &pattern->clauses[i];
        if (clause->field == field && clause->index == index && clause->op == OP_IS &&
            !clause->of_other && clause->of_kind == UNIT_CREATURE) {
            *number = clause->number;
            return true;
        }
    }
    return false;
}
