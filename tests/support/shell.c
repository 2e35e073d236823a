#include "tests/support/shell.h"

#include "ai/base/text.h"
#include "tests/support/test.h"

FILE *shell_start(const char *command)
{
    Text line = {0};
    text_printf(&line, "exec 2>&1; %s", command);
    FILE *stream = popen(line.bytes, "r"); /* NOLINT(cert-env33-c): the tests' own commands. */
    text_free(&line);
    assert_non_null(stream);
    return stream;
}

const char *shell_finish(FILE *stream)
{
    static Text output;
    text_truncate(&output, 0);
    for (int byte; (byte = getc(stream)) != EOF;)
        text_add_char(&output, (char)byte);
    int status = pclose(stream);
    if (status != 0)
        fail_msg("wait status %d after:\n%s", status, text_string(&output));
    return text_string(&output);
}
