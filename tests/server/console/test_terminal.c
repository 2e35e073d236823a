#include "tests/support/live.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/support/yard.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    Peer screen;
    pid_t pid;
} Terminal;

static Terminal open_terminal(const char *const *argv)
{
    Terminal terminal = {.screen.descriptor = posix_openpt(O_RDWR | O_NOCTTY)};
    int master = terminal.screen.descriptor;
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    fcntl(master, F_SETFD, FD_CLOEXEC);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 40});
    setenv("TERM", "xterm", 1);
    setenv("NPCSIM_HISTORY", "history", 1);
    unsetenv("NO_COLOR");
    terminal.pid = program_start(argv, slave, slave, slave);
    close(slave);
    peer_await(&terminal.screen, "npcsim> ");
    return terminal;
}

static void leave(Terminal *terminal, const char *keys)
{
    peer_send(&terminal->screen, keys);
    peer_await_end(&terminal->screen);
    assert_int_equal(program_wait(terminal->pid), 0);
    peer_close(&terminal->screen);
}

static void news_is_printed_above_what_is_being_typed(void **state)
{
    (void)state;
    live_make_world("w.db", YARD);
    LiveServer server = live_serve("w.db", NULL);
    Terminal terminal =
        open_terminal((const char *const[]){program_path(), "console", server.address, NULL});
    peer_send(&terminal.screen, ".sql SELECT 'a line that wraps around', 6 * Z");
    peer_await(&terminal.screen, "Z");
    live_edit("w.db", "UPDATE creature_text SET Text = 'New.'");
    peer_await(&terminal.screen, "\033[1A\r\033[J\033[32mReloaded creature_text");
    peer_await(&terminal.screen, "npcsim> .sql SELECT 'a line");
    peer_send(&terminal.screen, "\b7\n");
    peer_await(&terminal.screen, "42");
    peer_await(&terminal.screen, "npcsim> ");
    leave(&terminal, "\004");
    assert_int_equal(live_stop(&server, SIGTERM), 0);
}

static void a_served_console_completes_remembers_and_stops_its_server(void **state)
{
    (void)state;
    const char *const argv[] = {program_path(), "serve",       "w.db", "--console",
                                "--listen",     "127.0.0.1:0", NULL};
    live_make_world("w.db", YARD);
    Terminal first = open_terminal(argv);
    peer_send(&first.screen, "rubbish\003.loo\tcr\tбанд\n");
    peer_await(&first.screen, "(Bandit)");
    peer_await(&first.screen, "npcsim> ");
    leave(&first, "\003\003");

    Terminal second = open_terminal(argv);
    peer_send(&second.screen, "\020\n");
    assert_contains(peer_await(&second.screen, "(Bandit)"), ".lookup creature банд");
    leave(&second, ".quit\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(news_is_printed_above_what_is_being_typed),
        cmocka_unit_test(a_served_console_completes_remembers_and_stops_its_server),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
