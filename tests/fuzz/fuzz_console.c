/* Any lines, typed into the demo world, get clean replies. */
#include "tests/support/fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text commands = {0};
    text_add_bytes(&commands, (const char *)bytes, length);
    fuzz_play(fuzz_world(DIALECT_TRINITY), text_string(&commands));
    text_free(&commands);
    return 0;
}
