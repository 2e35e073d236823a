/* Finds the name that a mistyped word was most likely meant to be. */
#pragma once

typedef struct {
    const char *typed;
    const char *best; /* NULL while no name is close enough. */
    unsigned distance;
} Suggestion;

/* Of names that are equally close, the first wins. Ignores case. */
void suggestion_consider(Suggestion *suggestion, const char *name);
