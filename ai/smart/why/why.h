/* What the files that explain a SmartScript share. */
#pragma once

#include "ai/smart/engine/state.h"
#include "ai/smart/why.h"

/* An answer in the making. */
typedef struct Account {
    const Mind *mind;
    const Content *content;
    const Row *row;
    const RowPast *past; /* Zeroed if nothing has become of it. */
    WhyReason reason;
    Text text;
} Account;

typedef SLICE(SmartRecord) SmartRecords;

/* account.c */

/* Adds a clause, and makes `reason` the answer's. */
void account_say(Account *account, WhyReason reason, const char *format, ...) PRINTF_LIKE(3, 4);
void account_add_seconds(Account *account, Millis duration);
/* From the low 32 bits of a time that has passed. */
Millis account_time(const Mind *mind, uint32_t low_bits);
/* Hands the answer over, and frees the account. */
void account_close(Account *account, Why *why);
/* The rows as written, loaded or not. */
SmartRecords records_of(const Content *content, SourceType source_type, int32_t entryorguid);
/* NULL if the loader left it out. `script` may be NULL. */
const Row *row_of(const Script *script, const SmartRecord *record);
/* Answers for a row that is not run. If it was rejected at load, that is the reason instead. */
void answer_unused(Why *why, const Content *content, const SmartRecord *record, const char *text);

/* past.c */

/* What became of the row when it was last tried. False if it never was. */
bool tell_past(Account *account);
void tell_phase(Account *account, const char *verb, uint32_t phase);

/* present.c */

/* What keeps a timer that runs so from running, or its row from firing. False if nothing does. */
bool tell_obstacle(Account *account, const RowState *state, TimerRuns runs);
void tell_row(Account *account, const RowState *state);

/* lists.c */

void answer_lists(const Mind *mind, Why *why);
