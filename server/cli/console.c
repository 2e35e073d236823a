#include "server/cli/cli.h"
#include "server/console/editor.h"
#include "server/net/password.h"
#include "server/text/style.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* Sends each line once the one before has been answered. */
static void send_piped_lines(Link *link)
{
    char *line = NULL;
    size_t capacity = 0;
    text_truncate(&link->lines, 0); /* A script has no use for the greeting. */
    while (!link->closed && getline(&line, &capacity, stdin) >= 0) {
        line[strcspn(line, "\n")] = '\0';
        link_send(link, line);
        while (link_is_waiting(link)) {
            link_receive(link);
            link_show(link);
        }
    }
    free(line);
}

static ExitStatus converse(Link *link)
{
    bool typing = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (typing)
        editor_run(link);
    else
        send_piped_lines(link);
    if (link->closed && !link->said_bye)
        return cli_error("the connection to the server was lost");
    if (!typing && link->replies < link->sent)
        return cli_error("the server closed the console before every command had run");
    return !typing && link->refusals > 0 ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus console(const CliCall *call)
{
    Text error = {0};
    Text password = {0};
    Address address;
    Link link = {.socket = -1};
    signal(SIGPIPE, SIG_IGN);
    const char *where = call->args.count > 0 ? call->args.items[0] : DEFAULT_CONSOLE_ADDRESS;
    bool ok = address_parse(where, &address, &error) &&
              password_read(cli_value(call, "password-file", NULL), &password, &error) &&
              link_open(&link, &address, text_string(&password), style_suits(stdout), &error);
    ExitStatus status = ok ? converse(&link) : cli_error("%s", text_string(&error));
    link_close(&link);
    text_free(&password);
    text_free(&error);
    return status;
}

const CliCommand cli_console = {
    .name = "console",
    .usage = "[HOST:PORT]",
    .summary = "Open a GM console on a running server.",
    .details =
        "The default address is " DEFAULT_CONSOLE_ADDRESS ". Commands may also be piped in;\n"
        "the exit status is then 1 if any was refused.",
    .example = "console 127.0.0.1:4000",
    .max_args = 1,
    .options = {{"password-file", "FILE", "read the password there, not from " PASSWORD_VARIABLE}},
    .run = console,
};
