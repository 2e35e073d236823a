/* Completion of command names, word by word. */
#pragma once

#include "ai/base/text.h"

typedef struct {
    Text insert;  /* To add at the cursor. */
    Text choices; /* The words that fit, if there are several. */
} Completion;

/* `names` are full names without the dot, sorted. Earlier words of `typed` may be abbreviated. */
Completion complete_command(char *const *names, size_t count, const char *typed);
void completion_free(Completion *completion);
