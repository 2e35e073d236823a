/* JUnit XML, as Jenkins, GitLab and GitHub's report actions read it. */
#include "server/suite/suite.h"
#include "server/text/safe.h"

#include <inttypes.h>

/* Controls and invalid UTF-8 go first; of what is left, XML forbids only U+FFFE and U+FFFF. */
static void add_escaped(Text *out, const char *string)
{
    static const char *const entities[128] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\n'] = "&#10;"};
    Text safe = {0};
    safe_add_lines(&safe, string);
    for (const char *at = text_string(&safe); *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            text_add(out, "\xEF\xBF\xBD");
            at += 2;
        } else if (byte < 128 && entities[byte]) {
            text_add(out, entities[byte]);
        } else {
            text_add_char(out, *at);
        }
    }
    text_free(&safe);
}

static void add_failure(Text *out, const TestResult *result)
{
    const char *failures = text_string(&result->failures);
    Text message = {0};
    text_printf(&message, "%.*s (seed %" PRIu64 ")", (int)strcspn(failures, "\n"), failures,
                result->first_failed_seed);
    text_add(out, "      <failure message=\"");
    add_escaped(out, message.bytes);
    text_add(out, "\">");
    add_escaped(out, failures);
    text_add(out, "</failure>\n");
    text_free(&message);
}

static void add_case(Text *out, const TestResult *result)
{
    text_add(out, "    <testcase classname=\"npcsim\" name=\"");
    add_escaped(out, result->name);
    text_add(out, "\" file=\"");
    add_escaped(out, result->name);
    text_printf(out, "\" assertions=\"%u\" time=\"%.3f\">\n", result->expectations,
                result->seconds);
    if (result->failed_seeds > 0)
        add_failure(out, result);
    text_add(out, "    </testcase>\n");
}

void junit_add(Text *out, const TestResult *results, uint32_t count)
{
    uint32_t failures = 0;
    double seconds = 0;
    for (uint32_t i = 0; i < count; i++) {
        failures += results[i].failed_seeds > 0;
        seconds += results[i].seconds;
    }
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    text_printf(out,
                "  <testsuite name=\"npcsim\" tests=\"%u\" failures=\"%u\" errors=\"0\" "
                "time=\"%.3f\">\n",
                count, failures, seconds);
    for (uint32_t i = 0; i < count; i++)
        add_case(out, &results[i]);
    text_add(out, "  </testsuite>\n</testsuites>\n");
}
