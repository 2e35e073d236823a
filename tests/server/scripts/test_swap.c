/* Script libraries, built with the system's compiler as a user would, against the header alone. */
#include "ai/base/alloc.h"
#include "ai/world/combat.h"
#include "server/scripts/shelf.h"
#include "tests/support/scene.h"
#include "tests/support/shell.h"
#include "tests/support/tables.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SWAPS = 100, PATIENCE_S = 60 };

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
    shell_run("cc -shared -fPIC mine.c -o mine.so");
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
    const char *news = refresh(SHELF_REFUSED);
    if (!strstr(news, reason))
        fail_msg("'%s' lacks '%s'", news, reason);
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

static void a_library_that_is_refused_at_the_start_is_an_error(void **state)
{
    (void)state;
    assert_string_equal(shell_run("$NPCSIM init start.db >/dev/null 2>&1;"
                                  "$NPCSIM run start.db /dev/null --scripts absent.so; echo $?"),
                        "npcsim: absent.so: No such file or directory\n2\n");
}

static pid_t server_pid;

static int stop_server(void **state)
{
    (void)state;
    return server_pid > 0 ? kill(server_pid, SIGKILL) : 0;
}

/* Returns what follows `text` in the first line that has it. */
static const char *await(FILE *stream, const char *text)
{
    static char line[1024];
    while (fgets(line, sizeof line, stream)) {
        if (strstr(line, text))
            return strstr(line, text) + strlen(text);
    }
    fail_msg("'%s' never came", text);
    return "";
}

static FILE *join(const char *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int link = socket(AF_INET, SOCK_STREAM, 0);
    struct timeval patience = {.tv_sec = PATIENCE_S};
    setsockopt(link, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    assert_int_equal(connect(link, (struct sockaddr *)&address, sizeof address), 0);
    return fdopen(link, "r");
}

/* Under `make sanitize` a leak, or a use of unloaded code, fails the server's exit status. */
static void a_running_server_follows_a_hundred_rebuilds(void **state)
{
    (void)state;
    build(SCRIPT("npc_prowler"), 0, 0);
    shell_run("mkdir bin copies && cp $NPCSIM bin/npcsim && bin/npcsim init demo.db --demo");
    FILE *log = shell_start("echo pid $$; TMPDIR=copies exec bin/npcsim serve demo.db "
                            "--listen 127.0.0.1:0 --scripts mine.so");
    server_pid = (pid_t)strtol(await(log, "pid "), NULL, 10);
    FILE *console = join(await(log, "127.0.0.1:"));
    dprintf(fileno(console),
            ".sql UPDATE creature SET ScriptName = 'npc_prowler' WHERE guid = 1\n"
            ".sql UPDATE creature SET ScriptName = 'boss_drekthar' WHERE guid = 2\n"
            ".go creature 1\n.gps\n");
    await(console, "Eastern Kingdoms");
    for (int swap = 1; swap <= SWAPS; swap++) {
        char line[32];
        (void)snprintf(line, sizeof line, "build %d.", swap);
        build(SCRIPT("npc_prowler"), swap, swap);
        await(console, line);
    }
    /* The file that `make` writes beside the binary replaces the built-in scripts. */
    build(SCRIPT("boss_drekthar"), 1000, 1000);
    shell_run("mv mine.so bin/npcsim-scripts.so");
    await(console, "npcsim-scripts.so: 1 script");
    assert_int_equal(kill(server_pid, SIGTERM), 0);
    server_pid = 0;
    shell_finish(log);
    (void)fclose(console);
    assert_string_equal(shell_run("ls copies; rm -r bin copies"), "");
}

static int enter_folder(void **state)
{
    Text command = {0};
    char *root = getcwd(NULL, 0);
    text_printf(&command, "cp '%s/ai/script/npcsim_script.h' .", root);
    int failed = tables_enter_folder(state);
    shell_run(command.bytes);
    text_free(&command);
    free(root);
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
        cmocka_unit_test(a_library_that_is_refused_at_the_start_is_an_error),
        cmocka_unit_test_teardown(a_running_server_follows_a_hundred_rebuilds, stop_server),
    };
    return cmocka_run_group_tests(tests, enter_folder, tables_leave_folder);
}
