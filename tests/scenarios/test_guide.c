/* The pages on testing against the real binary.

   In docs/ci.md a line that ends with "`NAME`:" makes the next block a file. In its console blocks
   each "$ " line is run by the shell, and must print exactly the lines below it. */
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <unistd.h>

static char *root;

static void read_page(const char *name, Text *page)
{
    Text path = {0};
    text_printf(&path, "%s/docs/%s", root, name);
    program_read_file(path.bytes, page);
    text_free(&path);
}

/* Cuts out the next fenced block. `*before` gets the text up to it, and `*rest` what follows. */
static char *take_block(char **rest, char **before, char **language)
{
    char *fence = strstr(*rest, "\n```");
    if (!fence)
        return NULL;
    *fence = '\0';
    *before = *rest;
    char *body = fence + strlen("\n```");
    *language = strsep(&body, "\n");
    char *end = strstr(body, "\n```");
    end[1] = '\0';
    *rest = end + strlen("\n```");
    return body;
}

static void write_if_named(char *before, const char *body)
{
    size_t length = strlen(before);
    if (length < 3 || strcmp(before + length - 3, "`:\n") != 0)
        return;
    before[length - 3] = '\0';
    tables_write_file(strrchr(before, '`') + 1, body, strlen(body));
}

static void run_command(const char *command, const char *expected, size_t length)
{
    Text script = {0};
    Text wanted = {0};
    text_printf(&script, "PATH=\"$(dirname \"$0\"):$PATH\"; exec 2>&1; %s", command);
    text_add_bytes(&wanted, expected, length);
    Outcome outcome =
        program_run("", (const char *const[]){"sh", "-c", script.bytes, program_path(), NULL});
    if (strcmp(outcome.out, text_string(&wanted)) != 0)
        fail_msg("'%s' printed:\n%s", command, outcome.out);
    text_free(&script);
    text_free(&wanted);
}

static int run_transcript(char *transcript)
{
    int commands = 0;
    for (; *transcript; commands++) {
        const char *command = strsep(&transcript, "\n") + strlen("$ ");
        const char *next = strstr(transcript, "\n$ ");
        size_t length = transcript[0] == '$' ? 0
                        : next               ? (size_t)(next + 1 - transcript)
                                             : strlen(transcript);
        run_command(command, transcript, length);
        transcript += length;
    }
    return commands;
}

static void the_guide_leads_from_a_broken_patch_to_a_passing_job(void **state)
{
    (void)state;
    Text page = {0};
    read_page("ci.md", &page);
    char *rest = page.bytes;
    char *before = NULL;
    char *language = NULL;
    int commands = 0;
    for (char *body; (body = take_block(&rest, &before, &language));) {
        if (strcmp(language, "console") == 0)
            commands += run_transcript(body);
        else
            write_if_named(before, body);
    }
    assert_true(commands >= 8);
    assert_int_equal(access("report.xml", R_OK), 0);
    text_free(&page);
}

static char *first_block(const char *name, Text *page)
{
    read_page(name, page);
    char *rest = page->bytes;
    char *before = NULL;
    char *language = NULL;
    return take_block(&rest, &before, &language);
}

static void the_example_of_the_testing_page_passes(void **state)
{
    (void)state;
    Text page = {0};
    Outcome outcome = NPCSIM(first_block("testing.md", &page), "test", "demo.db", "-");
    assert_contains(outcome.out, "1 passed, 0 failed");
    text_free(&page);
}

static void the_transcript_of_the_why_page_is_what_the_binary_prints(void **state)
{
    (void)state;
    Text page = {0};
    char *transcript = first_block("why.md", &page);
    const char *out = NPCSIM(".go creature 949\n.wait 5s\n.why\n", "run", "demo.db", "-").out;
    while (*transcript)
        assert_contains(out, strsep(&transcript, "\n"));
    text_free(&page);
}

static int make_demo(void **state)
{
    root = getcwd(NULL, 0);
    program_path();
    return tables_enter_folder(state) || NPCSIM("", "init", "demo.db", "--demo").status;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guide_leads_from_a_broken_patch_to_a_passing_job),
        cmocka_unit_test(the_example_of_the_testing_page_passes),
        cmocka_unit_test(the_transcript_of_the_why_page_is_what_the_binary_prints),
    };
    return cmocka_run_group_tests(tests, make_demo, tables_leave_folder);
}
