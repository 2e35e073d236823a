#include "server/watch/pattern.h"

#include "ai/base/alloc.h"
#include "server/text/parse.h"
#include "server/text/suggest.h"

#include <stdio.h>
#include <strings.h>

typedef struct {
    char name[48];
    Clause clause;
} Key;

enum { MOST_KEYS = 24 };

typedef struct {
    Key items[MOST_KEYS];
    uint32_t count;
} Keys;

static void add_key(Keys *keys, const char *name, const char *suffix, Clause clause)
{
    if (!name)
        return;
    Key *key = &keys->items[keys->count++];
    snprintf(key->name, sizeof key->name, "%s%s", name, suffix);
    key->clause = clause;
}

static Keys keys_of(uint32_t kind)
{
    static const TraceKindInfo no_kind;
    const TraceKindInfo *info = kind == ANY_KIND ? &no_kind : trace_kind((TraceKind)kind);
    Keys keys = {0};
    for (uint32_t i = 0; i < TRACE_VALUES; i++)
        add_key(&keys, info->value_keys[i], "",
                (Clause){FIELD_VALUE, .index = i, .form = info->value_forms[i]});
    for (uint32_t i = 0; i < TRACE_LISTS; i++)
        add_key(&keys, info->list_keys[i], "", (Clause){FIELD_LIST, .index = i});
    add_key(&keys, kind == TRACE_ROW ? "list" : NULL, "",
            (Clause){FIELD_VALUE, .index = ROW_ENTRYORGUID});
    add_key(&keys, info->label_key, "", (Clause){.field = FIELD_LABEL});
    add_key(&keys, info->text_key, "", (Clause){.field = FIELD_TEXT});
    add_key(&keys, info->other_key, "", (Clause){FIELD_PARTY, .of_other = true});
    add_key(&keys, info->other_key, ".entry", (Clause){FIELD_ENTRY, .of_other = true});
    add_key(&keys, info->other_key, ".guid", (Clause){FIELD_GUID, .of_other = true});
    add_key(&keys, "t", "", (Clause){.field = FIELD_TIME});
    add_key(&keys, "who", "", (Clause){.field = FIELD_PARTY});
    add_key(&keys, "guid", "", (Clause){.field = FIELD_GUID});
    add_key(&keys, "entry", "", (Clause){.field = FIELD_ENTRY});
    add_key(&keys, "object_guid", "", (Clause){FIELD_GUID, .of_kind = UNIT_OBJECT});
    add_key(&keys, "object_entry", "", (Clause){FIELD_ENTRY, .of_kind = UNIT_OBJECT});
    return keys;
}

static const char *kind_name(uint32_t kind)
{
    return kind == ANY_KIND ? "any" : trace_kind((TraceKind)kind)->name;
}

static bool find_kind(const Token *token, uint32_t *kind)
{
    for (*kind = 0; *kind <= ANY_KIND; ++*kind) {
        if (kind_name(*kind) && token_says(token, kind_name(*kind)))
            return true;
    }
    return false;
}

static bool refuse_kind(Tokens *tokens)
{
    Suggestion suggestion = {.typed = tokens_peek(tokens, 0)->text};
    Text what = {0};
    text_add(&what, "a kind of record (");
    for (uint32_t kind = 0; kind <= ANY_KIND; kind++) {
        if (!kind_name(kind))
            continue;
        suggestion_consider(&suggestion, kind_name(kind));
        text_printf(&what, "%s%s", kind_name(kind), kind == ANY_KIND ? ")" : ", ");
    }
    if (suggestion.best && tokens_left(tokens))
        tokens_fail(tokens, "There is no kind of record '%s'. Did you mean '%s'?", suggestion.typed,
                    suggestion.best);
    tokens_want(tokens, what.bytes);
    text_free(&what);
    return false;
}

static bool find_key(Tokens *tokens, uint32_t kind, const char *name, Clause *clause)
{
    Keys keys = keys_of(kind);
    Text names = {0};
    bool found = false;
    for (uint32_t i = 0; i < keys.count && !found; i++) {
        found = strcasecmp(keys.items[i].name, name) == 0;
        *clause = keys.items[i].clause;
        text_printf(&names, "%s%s", i ? ", " : "", keys.items[i].name);
    }
    if (!found)
        tokens_fail(tokens, "'%s' has no key '%s'. Its keys are %s.", kind_name(kind), name,
                    text_string(&names));
    text_free(&names);
    return found;
}

static bool read_integer(const Token *token, int64_t *number)
{
    bool negative = token->text[0] == '-';
    uint64_t size = 0;
    bool ok = !token->quoted && parse_unsigned(token->text + negative, UINT32_MAX, &size);
    *number = negative ? -(int64_t)size : (int64_t)size;
    return ok;
}

static bool read_number(Tokens *tokens, Clause *clause)
{
    const Token *token = tokens_peek(tokens, 0);
    bool on = false;
    double real = 0;
    if (clause->form == TRACE_AS_INTEGER)
        return read_integer(token, &clause->number) || tokens_want(tokens, "a whole number");
    if (clause->form == TRACE_AS_BOOLEAN && !parse_switch(token->text, &on))
        return tokens_want(tokens, "true or false");
    if (clause->form == TRACE_AS_THOUSANDTHS &&
        (!parse_real(token->text, &real) || fabs(real) > 1e15))
        return tokens_want(tokens, "a number");
    clause->number = clause->form == TRACE_AS_BOOLEAN ? on : llround(real * 1000);
    return true;
}

static bool read_value(Tokens *tokens, Clause *clause)
{
    const Token *value = tokens_peek(tokens, 0);
    Field field = clause->field;
    bool is_number = field == FIELD_VALUE || field == FIELD_GUID || field == FIELD_ENTRY;
    bool is_ordered = clause->op != OP_IS && clause->op != OP_NOT && clause->op != OP_HAS;
    uint64_t ms = 0;
    if (!tokens_left(tokens) || value->op)
        return tokens_want(tokens, "a value");
    if (field == FIELD_TIME && !parse_duration(value->text, 1, &ms))
        return tokens_want(tokens, "a time such as 500ms or 5s");
    clause->number = (int64_t)ms;
    if (is_number && !read_number(tokens, clause))
        return false;
    if (is_number || field == FIELD_TIME ? clause->op == OP_HAS : is_ordered)
        return tokens_fail(tokens,
                           "Numbers take = != < <= > and >=; names and texts take = != and ~.");
    clause->value = *tokens_next(tokens);
    return true;
}

static bool read_clause(Tokens *tokens, uint32_t kind, Clause *clause)
{
    if (!find_key(tokens, kind, tokens_next(tokens)->text, clause))
        return false;
    clause->op = tokens_next(tokens)->op;
    return read_value(tokens, clause);
}

/* The value that may follow the kind without a key. */
static bool read_bare_value(Tokens *tokens, uint32_t kind, Clause *clause)
{
    const TraceKindInfo *info = kind == ANY_KIND ? NULL : trace_kind((TraceKind)kind);
    int64_t number = 0;
    bool is_number = read_integer(tokens_peek(tokens, 0), &number);
    if (info && info->value_keys[0] && is_number)
        *clause = (Clause){FIELD_VALUE, .index = kind == TRACE_ROW ? ROW_ID : 0,
                           .form = info->value_forms[0]};
    else if (info && (info->label_key || info->text_key))
        *clause = (Clause){.field = FIELD_ANY_WORDS};
    else if (info && info->other_key)
        *clause = (Clause){FIELD_PARTY, .of_other = true};
    else
        return tokens_fail(tokens, "'%s' takes no value, so '%s' is too much.", kind_name(kind),
                           tokens_peek(tokens, 0)->text);
    clause->op = OP_IS;
    return read_value(tokens, clause);
}

static bool is_at_bare_value(const Tokens *tokens)
{
    static const char *const keywords[] = {"then", "within", "once", "at"};
    const Token *token = tokens_peek(tokens, 0);
    const Token *after = tokens_peek(tokens, 1);
    uint32_t kind = 0;
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (token_says(token, keywords[i]))
            return false;
    }
    return tokens_left(tokens) && !token->op && !after->op && !token_says(after, "times") &&
           !(tokens->lists_patterns && find_kind(token, &kind));
}

/* The subject is the one given, and `row 3` is not a list's step, unless the pattern says more. */
static void add_defaults(Pattern *pattern, Selection subject)
{
    bool names_id = false;
    bool names_script = false;
    pattern->subject = subject;
    for (const Clause *clause = pattern->clauses; clause < pattern->clauses + pattern->count;
         clause++) {
        if (clause->field >= FIELD_PARTY && !clause->of_other)
            pattern->subject = (Selection){0};
        if (pattern->kind == TRACE_ROW && clause->field == FIELD_VALUE)
            *(clause->index == ROW_ID ? &names_id : &names_script) = true;
    }
    if (names_id && !names_script)
        pattern->clauses[pattern->count++] =
            (Clause){FIELD_VALUE, ROW_SOURCE_TYPE, .op = OP_NOT, .number = SOURCE_LIST};
}

bool pattern_parse(Tokens *tokens, Selection subject, Pattern *pattern)
{
    uint32_t first = tokens->at;
    *pattern = (Pattern){0};
    if (!find_kind(tokens_peek(tokens, 0), &pattern->kind))
        return refuse_kind(tokens);
    tokens_next(tokens);
    if (is_at_bare_value(tokens) &&
        !read_bare_value(tokens, pattern->kind, &pattern->clauses[pattern->count++]))
        return false;
    while (tokens_peek(tokens, 1)->op) {
        if (pattern->count == PATTERN_CLAUSES - 1)
            return tokens_fail(tokens, "A pattern takes at most %d keys.", PATTERN_CLAUSES - 1);
        if (!read_clause(tokens, pattern->kind, &pattern->clauses[pattern->count++]))
            return false;
    }
    add_defaults(pattern, subject);
    pattern->source = tokens_since(tokens, first);
    return true;
}
