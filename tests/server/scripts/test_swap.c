/* Script libraries, built with the system's compiler as a user would, against the header alone. */
#include "ai/base/alloc.h"
#include "ai/world/combat.h"
#include "server/scripts/shelf.h"
#include "tests/support/live.h"
#include "tests/support/scene.h"
#include "tests/support/tables.h"

#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

enum { SWAPS = 100 };

#define HEADER "#include \"npcsim_script.h\"\n"
/* On appearing it casts the spell of that number and says it, from memory of its own. */
#define SCRIPT(name)                                                                           \
    HEADER "void *malloc(size_t); void free(void *); char *strcpy(char *, const char *);\n"    \
           "static void appeared(NpcsimSelf *self) {\n"                                        \
           "    char **line = npcsim_state(self);\n"                                           \
           "    npcsim_say(self, *line = strcpy(malloc(32), \"build %d.\"));\n"                \
           "    npcsim_cast(self, npcsim_me(self), %d);\n"                                     \
           "    npcsim_set_timer(self, 0, 1000, 1000);\n"                                      \
           "}\n"                                                                               \
           "static void release(void *line) { free(*(char **)line); }\n"                       \
           "static const NpcsimScript script = {.name = \"" name "\", .appeared = appeared,\n" \
           "    .release = release, .state_size = sizeof(char *)};\n"                          \
           "NPCSIM_LIBRARY(&script);\n"

#define RUN(...) assert_succeeded(program_run("", (const char *const[]){__VA_ARGS__, NULL}))

static void assert_succeeded(Outcome outcome)
{
    if (outcome.status != 0)
        fail_msg("status %d: %s", outcome.status, outcome.err);
}

static void build(const char *format, ...) PRINTF_LIKE(1, 2);
static void build(const char *format, ...)
{
    Text source = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&source, format, arguments);
    va_end(arguments);
    tables_write_file("mine.c", source.bytes, source.length);
    text_free(&source);
    RUN("cc", "-shared", "-fPIC", "mine.c", "-o", "mine.so");
}

static ScriptShelf *shelf;
static Scene scene;

static int open_scene(void **state)
{
    (void)state;
    build(SCRIPT("mine"), 1, 1);
    shelf = shelf_create();
    scene = (Scene){.scripts = shelf_finder(shelf)};
    assert_true(shelf_add(shelf, "mine.so", &scene.scratch));
    scene_open(&scene, SCENE_CREATURES("(1, 2, 7, '', 'mine'), (2, 50, 7, '', 'npc_prowler')"));
    return 0;
}

static int close_scene(void **state)
{
    (void)state;
    scene_close(&scene);
    shelf_free(shelf);
    return 0;
}

/* A change counts at the second look, and only once. */
static const char *refresh(ShelfChange expected)
{
    text_truncate(&scene.scratch, 0);
    assert_int_equal(shelf_refresh(shelf, scene.world, &scene.scratch), SHELF_SAME);
    assert_int_equal(shelf_refresh(shelf, scene.world, &scene.scratch), expected);
    assert_int_equal(shelf_refresh(shelf, scene.world, &scene.scratch), SHELF_SAME);
    scene_wait(&scene, SCENE_TICK_MS);
    return text_string(&scene.scratch);
}

static void a_swap_renews_only_the_brains_of_that_library_and_keeps_the_fight(void **state)
{
    (void)state;
    Unit *mine = scene_unit(&scene, 1);
    player_set_gm(scene.player, false);
    combat_damage(scene.player->unit, mine, 100);
    build(SCRIPT("mine"), 2, 2);
    assert_string_equal(refresh(SHELF_SWAPPED), "Loaded mine.so: 1 script, 1 new brain.");
    assert_log(&scene, 1, TRACE_CAST, "0:1 50:2");
    assert_int_equal(mine->health, mine->max_health - 100);
    assert_ptr_equal(mine->victim, scene.player->unit);
}

static void a_library_can_drop_a_script_and_take_over_a_built_in_one(void **state)
{
    (void)state;
    combat_kill(NULL, scene_unit(&scene, 1));
    build(SCRIPT("npc_prowler"), 2, 2);
    assert_string_equal(refresh(SHELF_SWAPPED), "Loaded mine.so: 1 script, 2 new brains.");
    assert_string_equal(scene_unit(&scene, 1)->brain->name, "ReactorAI");
    assert_log(&scene, 2, TRACE_CAST, "50:2");
}

static void assert_refused(const char *reason)
{
    const BrainType *before = scene_unit(&scene, 1)->brain;
    assert_contains(refresh(SHELF_REFUSED), reason);
    assert_ptr_equal(scene_unit(&scene, 1)->brain, before);
    scene_wait(&scene, 1000); /* The old code still runs. */
}

static void a_bad_build_is_refused_and_the_old_code_stays(void **state)
{
    (void)state;
    static const char *const builds[][2] = {
        {"int unrelated;", "no symbol npcsim_library"},
        {"void absent(void); void use(void) { absent(); }", "undefined symbol: absent"},
        {HEADER "const NpcsimLibrary npcsim_library = {NPCSIM_SCRIPT_VERSION + 1, (void *)1};",
         "built with version 2 of npcsim_script.h, but this server has version 1"},
        {HEADER "NPCSIM_LIBRARY((void *)8);", "it crashes on loading"},
        {"void _exit(int); __attribute__((constructor)) static void leave(void) { _exit(0); }",
         "it exits on loading"},
        {"int pause(void); __attribute__((constructor)) static void stay(void) { pause(); }",
         "it hangs on loading"},
    };
    for (size_t i = 0; i < COUNT_OF(builds); i++) {
        build("%s\n", builds[i][0]);
        assert_refused(builds[i][1]);
    }
    tables_write_file("mine.so", "some text", 9);
    assert_refused("Refused mine.so: not a shared library. The old scripts stay.");
    assert_int_equal(unlink("mine.so"), 0);
    refresh(SHELF_SAME);
    build(SCRIPT("mine"), 2, 2);
    refresh(SHELF_SWAPPED);
}

static void a_file_cut_at_any_length_is_refused(void **state)
{
    (void)state;
    struct stat file;
    assert_int_equal(stat("mine.so", &file), 0);
    for (off_t length = file.st_size - 1; length >= 0; length -= length > 500 ? 499 : 50) {
        assert_int_equal(truncate("mine.so", length), 0);
        assert_refused("the file is incomplete");
    }
}

static void a_new_file_beside_the_program_replaces_the_built_in_scripts(void **state)
{
    (void)state;
    char program[PATH_MAX];
    assert_int_equal(uv_exepath(program, &(size_t){sizeof program}), 0);
    Text beside = {0};
    text_printf(&beside, "%s/npcsim-scripts.so", dirname(program));
    shelf_watch_builtin(shelf);
    refresh(SHELF_SAME);
    RUN("cp", "mine.so", beside.bytes);
    assert_contains(refresh(SHELF_SWAPPED), "npcsim-scripts.so: 1 script, 1 new brain.");
    assert_int_equal(unlink(beside.bytes), 0);
    assert_string_equal(scene_unit(&scene, 2)->brain->name, "ReactorAI");
    text_free(&beside);
}

static void a_library_that_is_refused_at_the_start_is_an_error(void **state)
{
    (void)state;
    live_make_world("world.db", "");
    Outcome outcome = NPCSIM("", "run", "world.db", "-", "--scripts", "absent.so");
    assert_string_equal(outcome.err, "npcsim: absent.so: No such file or directory\n");
    assert_int_equal(outcome.status, 2);
}

/* Under `make sanitize` a leak, or a use of unloaded code, fails the server's exit status. */
static void a_running_server_follows_a_hundred_rebuilds(void **state)
{
    (void)state;
    build(SCRIPT("mine"), 0, 0);
    live_make_world("world.db", SCENE_CREATURES("(1, 2, 7, '', 'mine')"));
    assert_int_equal(mkdir("copies", 0700), 0);
    setenv("TMPDIR", "copies", 1);
    LiveServer server = live_serve("world.db", (const char *const[]){"--scripts", "mine.so", NULL});
    unsetenv("TMPDIR");
    Peer console = live_console(&server);
    peer_ask(&console, ".go creature 1");
    for (int swap = 1; swap <= SWAPS; swap++) {
        char line[32];
        (void)snprintf(line, sizeof line, "build %d.", swap);
        build(SCRIPT("mine"), swap, swap);
        assert_contains(peer_await(&console, line), "Loaded mine.so: 1 script, 1 new brain.");
    }
    peer_close(&console);
    assert_int_equal(live_stop(&server, SIGTERM), 0);
    assert_int_equal(rmdir("copies"), 0); /* No copy is left behind. */
}

static int enter_folder(void **state)
{
    Text header = {0};
    program_read_file("ai/script/npcsim_script.h", &header);
    program_path();
    int failed = tables_enter_folder(state);
    tables_write_file("npcsim_script.h", header.bytes, header.length);
    text_free(&header);
    return failed;
}

#define in_scene(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_scene(a_swap_renews_only_the_brains_of_that_library_and_keeps_the_fight),
        in_scene(a_library_can_drop_a_script_and_take_over_a_built_in_one),
        in_scene(a_bad_build_is_refused_and_the_old_code_stays),
        in_scene(a_file_cut_at_any_length_is_refused),
        in_scene(a_new_file_beside_the_program_replaces_the_built_in_scripts),
        cmocka_unit_test(a_library_that_is_refused_at_the_start_is_an_error),
        cmocka_unit_test(a_running_server_follows_a_hundred_rebuilds),
    };
    return cmocka_run_group_tests(tests, enter_folder, tables_leave_folder);
}
