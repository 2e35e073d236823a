#include "server/console/link.h"

#include "ai/base/alloc.h"
#include "server/net/password.h"
#include "server/net/protocol.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

enum { GREETING_WAIT_MS = 30000 };

static void send_bytes(Link *link, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(link->socket, bytes, length);
        if (written < 0 && errno != EINTR)
            return; /* The next read finds the end, after any last words of the server. */
        size_t done = written < 0 ? 0 : (size_t)written;
        bytes += done;
        length -= done;
    }
}

static void send_line(Link *link, const char *line)
{
    Text whole = {0};
    text_printf(&whole, "%s\n", line);
    send_bytes(link, whole.bytes, whole.length);
    text_free(&whole);
}

void link_send(Link *link, const char *line)
{
    char first = line[strspn(line, " \t\r")];
    if (first == '\0' || first == '#')
        return;
    send_line(link, line);
    link->sent++;
}

void link_interrupt(Link *link)
{
    send_bytes(link, &(char){PROTOCOL_INTERRUPT}, 1);
    link->sent = link->replies + 1; /* Lines that still queue are dropped without a reply. */
}

static void take_line(Link *link, const char *line)
{
    bool refused = strcmp(line, PROTOCOL_REFUSED) == 0;
    if (refused || strcmp(line, PROTOCOL_OK) == 0) {
        link->replies += link->replies < link->sent ? 1 : 0;
        link->refusals += refused ? 1 : 0;
    } else if (strcmp(line, PROTOCOL_BYE) == 0) {
        link->said_bye = true;
    } else if (strncmp(line, PROTOCOL_COMMAND, strlen(PROTOCOL_COMMAND)) == 0) {
        ARRAY_PUSH(link->commands, alloc_string(line + strlen(PROTOCOL_COMMAND)));
    } else if (line[0] != PROTOCOL_MARK[0]) {
        text_printf(&link->lines, "%s\n", line);
    }
}

void link_receive(Link *link)
{
    char bytes[16384];
    ssize_t length = read(link->socket, bytes, sizeof bytes);
    if (length <= 0) {
        link->closed = length == 0 || errno != EINTR;
        return;
    }
    Text *unread = &link->unread;
    text_add_bytes(unread, bytes, (size_t)length);
    char *line = unread->bytes;
    for (char *end = strchr(line, '\n'); end; line = end + 1, end = strchr(line, '\n')) {
        *end = '\0';
        take_line(link, line);
    }
    size_t rest = strlen(line);
    memmove(unread->bytes, line, rest);
    text_truncate(unread, rest);
}

void link_show(Link *link)
{
    fputs(text_string(&link->lines), stdout);
    fflush(stdout);
    text_truncate(&link->lines, 0);
}

static bool ask_password(char *password, int size)
{
    struct termios before;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return false;
    struct termios hidden = before;
    hidden.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden);
    fputs(PROTOCOL_PASSWORD_PROMPT " ", stderr);
    bool ok = fgets(password, size, stdin) != NULL;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    fputc('\n', stderr);
    password[ok ? strcspn(password, "\r\n") : 0] = '\0';
    return ok;
}

static bool receive_in_time(Link *link)
{
    struct pollfd wanted = {.fd = link->socket, .events = POLLIN};
    if (link->closed || poll(&wanted, 1, GREETING_WAIT_MS) == 0)
        return false;
    link_receive(link);
    return !link->closed;
}

static bool answer_prompt(Link *link, const char *password, Text *error)
{
    char typed[1024];
    text_truncate(&link->lines, 0);
    if (!password[0] && !ask_password(typed, sizeof typed)) {
        text_add(error,
                 "the server wants a password: set " PASSWORD_VARIABLE " or use --password-file");
        return false;
    }
    send_line(link, password[0] ? password : typed);
    return true;
}

static bool sign_in(Link *link, const char *password, bool colour, Text *error)
{
    while (link->lines.length == 0 && receive_in_time(link))
        continue;
    if (strcmp(text_string(&link->lines), PROTOCOL_PASSWORD_PROMPT "\n") == 0 &&
        !answer_prompt(link, password, error))
        return false;
    link_send(link, colour ? "." PROTOCOL_ATTACH " on" : "." PROTOCOL_ATTACH " off");
    while (link_is_waiting(link) && receive_in_time(link))
        continue;
    if (link->replies > 0)
        return true;
    const char *said = link->lines.length ? text_string(&link->lines) : "no npcsim answers there";
    text_add_bytes(error, said, strcspn(said, "\n"));
    return false;
}

bool link_open(Link *link, const Address *address, const char *password, bool colour, Text *error)
{
    *link = (Link){.socket = socket(address->storage.ss_family, SOCK_STREAM, 0)};
    if (link->socket >= 0 &&
        connect(link->socket, (const struct sockaddr *)&address->storage, address->length) == 0)
        return sign_in(link, password, colour, error);
    int cause = errno;
    text_add(error, "cannot connect to ");
    address_describe(address, error);
    text_printf(error, ": %s. Is 'npcsim serve' running?", strerror(cause));
    return false;
}

void link_close(Link *link)
{
    if (link->socket >= 0)
        close(link->socket);
    ARRAY_EACH (command, link->commands)
        free(*command);
    ARRAY_FREE(link->commands);
    text_free(&link->unread);
    text_free(&link->lines);
}
