/* Any text is either refused with a reason, or is a condition or an effect that the demo's
   watchdog can run and explain. */
#include "ai/decide/language.h"
#include "db/load/load.h"
#include "tests/support/fuzzing.h"

enum { WATCHDOG = 90002 };

typedef enum { AS_CONDITION, AS_EFFECT, AS_TARGET } Reading;

static const Content *demo_content(void)
{
    static const Content *content;
    if (!content) {
        Text error = {0};
        Database *db = fuzz_world(DIALECT_TRINITY);
        content = content_load(db, NULL, &error);
        database_close(db);
    }
    return content;
}

static bool compiles(const char *text, Reading reading)
{
    Arena arena = {0};
    Text error = {0};
    Text english = {0};
    Scope scope = {demo_content(), .error = &error, .arena = &arena, .entryorguid = WATCHDOG};
    ARRAY_PUSH(scope.variables, (Variable){.name = "gold"});
    Source source = {"fsm_state", "the fuzzer's", "text"};
    if (reading == AS_CONDITION)
        expression_compile(&scope, source, text);
    else if (reading == AS_TARGET)
        target_compile(&scope, source, text);
    else
        effect_explain(&english, scope.content, effect_compile(&scope, source, text));
    FUZZ_REQUIRE(scope.failed == (error.length > 0));
    ARRAY_FREE(scope.variables);
    text_free(&english);
    text_free(&error);
    arena_free(&arena);
    return !scope.failed;
}

static void run_in(const char *table_and_column, const char *text)
{
    Text sql = {0};
    Text error = {0};
    text_printf(&sql, "INSERT INTO brain_variable VALUES (%d, 'gold', 3, ''); UPDATE %s = CAST(x'",
                WATCHDOG, table_and_column);
    for (; *text; text++)
        text_printf(&sql, "%02x", (unsigned char)*text);
    text_add(&sql, "' AS TEXT) WHERE machine = 'watchdog'");
    Database *db = fuzz_world(DIALECT_TRINITY);
    FUZZ_REQUIRE(database_execute(db, sql.bytes, &error));
    fuzz_play(db, ".go creature 90002\n.step 1s\n.why\n.gm off\n.damage 1\n.step 2s\n.why\n"
                  ".npc info\n.die\n.step\n");
    text_free(&sql);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text input = {0};
    text_add_bytes(&input, (const char *)bytes, length);
    const char *text = text_string(&input);
    compiles(text, AS_TARGET);
    if (compiles(text, AS_CONDITION))
        run_in("fsm_transition SET guard", text);
    if (compiles(text, AS_EFFECT))
        run_in("fsm_state SET on_execute", text);
    text_free(&input);
    return 0;
}
