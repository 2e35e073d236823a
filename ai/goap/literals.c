/* Lists of facts: names, each perhaps after `not`, separated by commas or by `and`. */
#include "ai/goap/role.h"

#define SPACES " \t\r\n"

typedef struct {
    Scope *scope;
    Source source;
    const GoapRole *role;
    const char *text, *at;
    ARRAY(GoapLiteral) literals;
} ListReader;

static size_t next_word(ListReader *reader)
{
    reader->at += strspn(reader->at, SPACES);
    return *reader->at == ',' ? 1 : strcspn(reader->at, SPACES ",");
}

static bool accept(ListReader *reader, const char *word)
{
    size_t length = next_word(reader);
    bool matches = length == strlen(word) && strncmp(reader->at, word, length) == 0;
    reader->at += matches ? length : 0;
    return matches;
}

/* Quotes the word that the reader is at. */
static bool refuse(ListReader *reader, const char *code, const char *complaint)
{
    int length = (int)next_word(reader);
    size_t column = 1;
    for (const char *byte = reader->text; byte != reader->at; byte++)
        column += (*byte & 0xC0) != 0x80;
    scope_reject(reader->scope, reader->source, code, "at column %zu of `%s`: %s%s%.*s%s", column,
                 reader->text, complaint, length ? " `" : " the end", length, reader->at,
                 length ? "`" : "");
    return false;
}

static bool read_literal(ListReader *reader)
{
    GoapLiteral literal = {.value = !accept(reader, "not")};
    if (next_word(reader) == 0 || *reader->at == ',')
        return refuse(reader, "expression-invalid", "expected a fact, not");
    const char *name = reader->at;
    while (literal.fact < reader->role->facts.count &&
           !accept(reader, reader->role->facts.items[literal.fact].row.name))
        literal.fact++;
    if (literal.fact == reader->role->facts.count)
        return refuse(reader, "fact-missing", "this role has no goap_fact row named");
    ARRAY_EACH (earlier, reader->literals) {
        if (earlier->fact == literal.fact) {
            reader->at = name;
            return refuse(reader, "expression-invalid", "the list already has");
        }
    }
    ARRAY_PUSH(reader->literals, literal);
    return true;
}

GoapLiterals goap_literals_compile(Scope *scope, Source source, const char *text,
                                   const GoapRole *role)
{
    ListReader reader = {.scope = scope, .source = source, .role = role, .text = text, .at = text};
    bool more = next_word(&reader) > 0;
    while (more && read_literal(&reader) && next_word(&reader) > 0)
        more = accept(&reader, ",") || accept(&reader, "and") ||
               refuse(&reader, "expression-invalid", "expected a comma, not");
    GoapLiterals list = {
        arena_copy(scope->arena, reader.literals.items, reader.literals.count, sizeof(GoapLiteral)),
        reader.literals.count,
    };
    ARRAY_FREE(reader.literals);
    return list;
}
