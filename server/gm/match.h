/* Finding a command by its words, level by level, and reading its arguments. */
#pragma once

#include "server/gm/gm.h"

enum { GM_NAME_SIZE = 48 };

typedef struct {
    char text[GM_NAME_SIZE];
} GmWord;

typedef ARRAY(GmWord) GmWords;
typedef ARRAY(const GmCommand *) GmCommands;

typedef struct {
    char path[GM_NAME_SIZE];  /* The words that matched, in full: "npc set". */
    const GmCommand *command; /* NULL if the path only names a family, or is empty. */
    const char *rest;         /* From the first word that matched nothing. */
    bool ambiguous;           /* That word is a prefix of several names. */
} GmMatch;

/* `words` is without the dot. */
GmMatch gm_match(const char *words);

/* The listed commands that are `path` or lie below it, by name. Free with ARRAY_FREE. */
GmCommands gm_commands_under(const char *path);
/* The listed words that can follow `path` and start with `prefix`, sorted. Free likewise. */
GmWords gm_words_after(const char *path, const char *prefix, size_t prefix_length);

/* In args.c. Fills `call->args`, or adds the reason to the reply and returns false. */
bool gm_read_args(GmCall *call, const char *words);

/* In help.c. */
void gm_add_usage(Text *out, const GmCommand *command);
/* Says why a line ran nothing, and what could have been meant. */
GmResult gm_refuse_match(GmCall *call, const GmMatch *match);
/* Adds the usage and help of what lies at and below the path. */
void gm_add_help(GmCall *call, const char *path);
/* Every command, as the Markdown tables of docs/console.md. */
void gm_add_manual(Text *out);

#define GM_SPACES " \t"
