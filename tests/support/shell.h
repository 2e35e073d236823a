/* Command lines, as a user would type them. `make test` sets $NPCSIM to the binary. */
#pragma once

#include <stdio.h>

/* The stream has the command's output and errors. */
FILE *shell_start(const char *command);
/* Returns the rest of the output, valid until the next call. Fails the test unless the command's
   exit status is 0. */
const char *shell_finish(FILE *stream);

static inline const char *shell_run(const char *command)
{
    return shell_finish(shell_start(command));
}
