/* Linked with each fuzz target, as replay_TARGET. The seeds include every input that has ever
   broken one. */
#include "tests/support/fuzzing.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <glob.h>

static void every_seed_passes(void **state)
{
    const char *program = strrchr(*state, '/');
    Text pattern = {0};
    text_printf(&pattern, "tests/fuzz/seeds/%s/*", strchr(program, '_') + 1);
    glob_t seeds;
    assert_int_equal(glob(pattern.bytes, 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        Text seed = {0};
        program_read_file(seeds.gl_pathv[i], &seed);
        print_message("%s\n", seeds.gl_pathv[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)text_string(&seed), seed.length);
        text_free(&seed);
    }
    globfree(&seeds);
    text_free(&pattern);
}

int main(int count, char **arguments)
{
    (void)count;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(every_seed_passes, arguments[0])};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
