#include "db/mysql/variables.h"

#include "ai/base/alloc.h"
#include "ai/base/hash.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static size_t bucket_of(const Variables *variables, const char *name)
{
    uint64_t hash = 0;
    for (; *name; name++)
        hash = hash_add(hash, (unsigned char)*name | 0x20U);
    return (size_t)(hash % COUNT_OF(variables->buckets));
}

const Variable *variables_find(const Variables *variables, const char *name)
{
    const Variable *variable = variables->buckets[bucket_of(variables, name)];
    while (variable && strcasecmp(variable->name, name) != 0)
        variable = variable->next;
    return variable;
}

Variable *variables_set(Variables *variables, const char *name, Value value)
{
    Variable *variable = (Variable *)variables_find(variables, name);
    if (!variable) {
        Variable **bucket = &variables->buckets[bucket_of(variables, name)];
        variable = NEW(Variable);
        *variable = (Variable){.next = *bucket, .name = alloc_string(name)};
        *bucket = variable;
    }
    /* As in MySQL, a variable forgets that its text was written in hex, and holds no FLOAT. */
    if (value.type >= TYPE_TEXT)
        value = value_text(memcpy(alloc_zeroed(value.length + 1, 1), value.text, value.length),
                           value.length);
    else if (value.type == TYPE_FLOAT)
        value.type = TYPE_DOUBLE;
    free((char *)variable->value.text);
    variable->value = value;
    variable->unknown = false;
    return variable;
}

void variables_free(Variables *variables)
{
    for (size_t i = 0; i < COUNT_OF(variables->buckets); i++) {
        while (variables->buckets[i]) {
            Variable *variable = variables->buckets[i];
            variables->buckets[i] = variable->next;
            free((char *)variable->value.text);
            free(variable->name);
            free(variable);
        }
    }
}
