/* User variables, whose names ignore case. A zeroed set is empty. */
#pragma once

#include "db/mysql/value.h"

typedef struct Variable {
    struct Variable *next;
    char *name;
    Value value;
    bool unknown; /* It was to be read from a table that npcsim does not keep. */
} Variable;

typedef struct {
    Variable *buckets[1024];
} Variables;

/* NULL if it was never set. */
const Variable *variables_find(const Variables *variables, const char *name);
/* Copies the name and the value's text. */
Variable *variables_set(Variables *variables, const char *name, Value value);
void variables_free(Variables *variables);
