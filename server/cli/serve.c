#include "server/cli/world.h"
#include "server/http/http.h"
#include "server/net/password.h"
#include "server/net/server.h"

#include <limits.h>
#include <sys/wait.h>

typedef struct {
    Server server;
    Address http;
    uv_process_t console;
    bool has_console;
    int64_t console_status;
} Serving;

static void on_console_exit(uv_process_t *process, int64_t status, int signal_number)
{
    (void)signal_number;
    Serving *serving = process->data;
    serving->has_console = false;
    serving->console_status = status;
    serving->server.simulation->stopping = true;
}

/* The console is this program again, so that it is the same client that anyone else would use. */
static bool open_console(Serving *serving, Text *error)
{
    Server *server = &serving->server;
    char program[PATH_MAX];
    size_t size = sizeof program;
    Address address = server->address;
    address_make_local(&address);
    Text where = {0};
    address_describe(&address, &where);
    setenv(PASSWORD_VARIABLE, server->password, 1);
    uv_stdio_container_t streams[3];
    for (int i = 0; i < 3; i++)
        streams[i] = (uv_stdio_container_t){.flags = UV_INHERIT_FD, .data.fd = i};
    uv_process_options_t options = {.exit_cb = on_console_exit,
                                    .file = program,
                                    .args = (char *[]){program, "console", where.bytes, NULL},
                                    .stdio_count = 3,
                                    .stdio = streams};
    int code = uv_exepath(program, &size);
    code = code ? code : uv_spawn(&server->loop, &serving->console, &options);
    if (code != 0)
        text_printf(error, "cannot open a console: %s", uv_strerror(code));
    serving->console.data = serving;
    serving->has_console = server->quiet = code == 0;
    text_free(&where);
    return code == 0;
}

/* It leaves by itself once its connection closes, and must first give the terminal back. */
static void await_console(const Serving *serving)
{
    enum { NAPS = 200, NAP_MS = 10 };
    for (int i = 0; serving->has_console && i < NAPS; i++) {
        if (waitpid(serving->console.pid, NULL, WNOHANG) != 0)
            return;
        uv_sleep(NAP_MS);
    }
}

static bool choose_address(const char *where, const char *password, Address *address, Text *error)
{
    if (!address_parse(where, address, error))
        return false;
    if (password[0] || address_is_loopback(address))
        return true;
    text_printf(error,
                "other machines can reach %s, so it needs a password: set " PASSWORD_VARIABLE
                " or use --password-file",
                where);
    return false;
}

static bool listen_at(Serving *serving, const char *where, Text *error)
{
    Server *server = &serving->server;
    if (!choose_address(where, server->password, &serving->http, error) ||
        !http_listen(server, &serving->http, error))
        return false;
    http_allow_host(server->http, where);
    return true;
}

static bool open_http(const CliCall *call, Serving *serving, Text *error)
{
    const char *where = cli_value(call, "http", NULL);
    if (!where)
        return true;
    bool automatic = strcmp(where, "auto") == 0;
    if (!listen_at(serving, automatic ? DEFAULT_HTTP_ADDRESS : where, error) &&
        !(automatic && listen_at(serving, "127.0.0.1:0", error)))
        return false;
    text_truncate(error, 0);
    ARRAY_EACH (given, call->given) {
        if (strcmp(given->option->name, "http-host") == 0)
            http_allow_host(serving->server.http, given->value);
    }
    return true;
}

static void tell_viewer(Address address)
{
    Text where = {0};
    address_make_local(&address);
    address_describe(&address, &where);
    cli_note("The viewer is at http://%s/", where.bytes);
    text_free(&where);
}

static bool serve_world(const CliCall *call, Serving *serving, Simulation *simulation, Text *error)
{
    bool with_console = cli_flag(call, "console");
    simulation->record_folder = cli_value(call, "record-dir", ".");
    server_host(&serving->server, simulation);
    if (!with_console)
        cli_report_problems(simulation->content);
    Text where = {0};
    address_describe(&serving->server.address, &where);
    cli_note("Serving %s, and following its edits. Consoles connect to %s", call->args.items[0],
             where.bytes);
    text_free(&where);
    if (serving->server.http)
        tell_viewer(serving->http);
    if (with_console && !open_console(serving, error))
        return false;
    server_run(&serving->server);
    return true;
}

static ExitStatus serve_at(const CliCall *call, SimulationOptions options, const Address *address,
                           const char *password, Text *error)
{
    Serving serving = {0};
    Simulation *simulation = NULL;
    if (server_listen(&serving.server, address, password, error) &&
        open_http(call, &serving, error))
        simulation = simulation_open(store_open_shared(call->args.items[0], error), options, error);
    bool served = simulation && serve_world(call, &serving, simulation, error);
    int planned = served ? simulation->shutdown.exit_code : STATUS_ERROR;
    server_free(&serving.server);
    await_console(&serving);
    simulation_close(simulation);
    return (ExitStatus)(planned ? planned : serving.console_status);
}

static ExitStatus serve(const CliCall *call)
{
    SimulationOptions options;
    if (!cli_simulation_options(call, &options))
        return STATUS_ERROR;
    Address address;
    Text password = {0};
    Text error = {0};
    ExitStatus status = STATUS_ERROR;
    if (password_read(cli_value(call, "password-file", NULL), &password, &error) &&
        choose_address(cli_value(call, "listen", DEFAULT_CONSOLE_ADDRESS), text_string(&password),
                       &address, &error))
        status = serve_at(call, options, &address, text_string(&password), &error);
    if (error.length > 0)
        cli_error("%s", error.bytes);
    text_free(&password);
    text_free(&error);
    return status;
}

const CliCommand cli_serve = {
    .name = "serve",
    .usage = "DB",
    .summary = "Run a world in real time, for GM consoles and the viewer to join.",
    .details = "An edit to DB, by any program, reaches living creatures within a second.\n"
               "Listening beyond loopback needs a password.",
    .example = "serve world.db --console --http auto",
    .min_args = 1,
    .max_args = 1,
    .options = {{"listen", "HOST:PORT",
                 "where consoles connect (default " DEFAULT_CONSOLE_ADDRESS ")"},
                {"http", "HOST:PORT",
                 "serve the viewer and the HTTP API; 'auto' finds a free port"},
                {"http-host", "NAME", "a host name that HTTP requests may use; may be repeated"},
                {"console", NULL, "open a console here, and stop when it closes"},
                {"record-dir", "DIR", "the one folder where .record writes (default: this one)"},
                {"password-file", "FILE", "read the password there, not from " PASSWORD_VARIABLE}},
    .simulates = true,
    .run = serve,
};
