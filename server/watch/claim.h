/* Claims about a unit's present state, such as `health < 50%`. */
#pragma once

#include "ai/smart/catalogue.h"
#include "server/watch/pattern.h"

typedef struct {
    const struct ClaimKind *kind;
    Operator op;
    double number;
    bool is_percent;
    bool is_entry; /* `victim entry N` */
    bool is_home;
    Token word; /* A victim, or an expression. */
    Position place;
} Claim;

/* Whether the next word names a state. */
bool claim_is_next(const Tokens *tokens);
/* The name of a state that the word may have been meant to be, or NULL. */
const char *claim_suggest(const char *word);
bool claim_parse(Tokens *tokens, Claim *claim);
/* False, with the reason, if it can be neither true nor false of that unit. */
bool claim_applies(const Claim *claim, const Unit *unit, Text *error);
/* Appends what is so, such as "health is 4000 of 10000 (40%)". */
bool claim_holds(const Claim *claim, const Unit *unit, const Session *session, Text *actual);
/* The kind of record that tells of a change in that state. */
TraceKind claim_trace_kind(const Claim *claim);
/* The type of the parameter by which an action changes it, or PARAM_UNUSED. */
ParamType claim_param_type(const Claim *claim);
