/* MySQL's text functions that SQLite lacks, or has with another meaning. */
#pragma once

#include "ai/base/text.h"
#include "db/mysql/value.h"

typedef struct {
    const Value *arguments;
    int count;
    Text out;            /* Storage for the result. */
    const char *problem; /* Set to fail. */
} TextCall;

typedef struct {
    const char *name;
    int count;        /* -1 for any. */
    int text_count;   /* These come first, and end in a NUL; the rest are integers. */
    bool takes_nulls; /* After the first argument. Otherwise any NULL gives NULL. */
    Value (*run)(TextCall *call);
} TextFunction;

/* A NULL name ends it. */
extern const TextFunction text_functions[];
