#include "server/console/editor.h"

#include "server/console/complete.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#define PROMPT "npcsim> "

enum { HISTORY_LINES = 1000 };

typedef struct {
    Link *link;
    EditLine *line;
    History *history;
    Text history_path; /* Empty if history is not kept. */
    mbstate_t decoding;
    bool quitting;
    bool warned; /* The last key was a Ctrl-C with nothing to cancel. */
} Editor;

#ifdef __SANITIZE_ADDRESS__
/* libedit never frees its copies of the names given to EL_ADDFN. Nothing of ours calls wcsdup. */
const char *__lsan_default_suppressions(void)
{
    return "leak:wcsdup";
}
#endif

static Editor *editor_of(EditLine *line)
{
    void *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static char *prompt(EditLine *line)
{
    (void)line;
    return PROMPT;
}

/* Leaves the cursor where the prompt began, however many rows the typed text takes. */
static void erase_typing(const Editor *editor)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const LineInfoW *typed = el_wline(editor->line);
    int width = (int)strlen(PROMPT);
    for (const wchar_t *character = typed->buffer; character < typed->cursor; character++)
        width += wcwidth(*character) < 0 ? 2 : wcwidth(*character);
    int rows_above = size.ws_col > 0 ? width / size.ws_col : 0;
    if (rows_above > 0)
        printf("\033[%dA", rows_above);
    fputs("\r\033[J", stdout);
}

static void show_above_typing(Editor *editor)
{
    if (editor->link->lines.length == 0)
        return;
    erase_typing(editor);
    link_show(editor->link);
    el_set(editor->line, EL_REFRESH);
    fflush(stdout);
}

/* Shows what the server sends until a key is pressed. False when there will be no more keys. */
static bool wait_for_key(Editor *editor)
{
    while (!editor->link->closed && !editor->quitting) {
        struct pollfd sources[] = {{.fd = editor->link->socket, .events = POLLIN},
                                   {.fd = STDIN_FILENO, .events = POLLIN}};
        show_above_typing(editor);
        if (poll(sources, 2, -1) < 0 && errno != EINTR)
            return false;
        if (sources[0].revents)
            link_receive(editor->link);
        if (sources[1].revents)
            return true;
    }
    return false;
}

static int read_key(EditLine *line, wchar_t *key)
{
    Editor *editor = editor_of(line);
    char byte = 0;
    while (wait_for_key(editor) && read(STDIN_FILENO, &byte, 1) == 1) {
        size_t used = mbrtowc(key, &byte, 1, &editor->decoding);
        editor->warned = editor->warned && byte == '\003';
        if (used <= 1)
            return 1;
        if (used == (size_t)-1)
            editor->decoding = (mbstate_t){0};
    }
    editor->quitting = true;
    return 0;
}

static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    Link *link = editor_of(line)->link;
    const LineInfo *info = el_line(line);
    Text typed = {0};
    text_add_bytes(&typed, info->buffer, (size_t)(info->cursor - info->buffer));
    Completion found =
        complete_command(link->commands.items, link->commands.count, text_string(&typed));
    if (typed.length == 0)
        el_insertstr(line, ".");
    if (found.insert.length > 0)
        el_insertstr(line, found.insert.bytes);
    else if (found.choices.length > 0)
        text_printf(&link->lines, "%s\n", found.choices.bytes);
    completion_free(&found);
    text_free(&typed);
    return CC_REFRESH;
}

/* Ctrl-C drops the typed line, or else ends a .wait, or else, pressed twice, leaves. */
static unsigned char cancel(EditLine *line, int key)
{
    (void)key;
    Editor *editor = editor_of(line);
    const LineInfoW *typed = el_wline(line);
    int length = (int)(typed->lastchar - typed->buffer);
    if (length > 0) {
        el_cursor(line, length);
        el_deletestr(line, length);
    } else if (editor->warned) {
        editor->quitting = true;
    } else {
        if (link_is_waiting(editor->link))
            link_interrupt(editor->link);
        else
            text_add(&editor->link->lines, "To leave, press Ctrl-C again, or type .quit\n");
        editor->warned = true;
    }
    return CC_REFRESH;
}

static void open_history(Editor *editor)
{
    const char *chosen = getenv("NPCSIM_HISTORY");
    const char *home = getenv("HOME");
    if (chosen)
        text_add(&editor->history_path, chosen);
    else if (home)
        text_printf(&editor->history_path, "%s/.npcsim_history", home);
    HistEvent event;
    editor->history = history_init();
    history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    history(editor->history, &event, H_LOAD, text_string(&editor->history_path));
}

static void open_line_editor(Editor *editor)
{
    /* The console is UTF-8, also where the environment names no locale. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    EditLine *line = el_init("npcsim", stdin, stdout, stderr);
    editor->line = line;
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_SIGNAL, 1);
    el_set(line, EL_PROMPT, prompt);
    el_set(line, EL_HIST, history, editor->history);
    el_set(line, EL_GETCFN, read_key);
    el_set(line, EL_SETTY, "-d", "-intr", NULL);
    el_set(line, EL_ADDFN, "npcsim-complete", "Complete a command", complete);
    el_set(line, EL_ADDFN, "npcsim-cancel", "Cancel", cancel);
    el_set(line, EL_BIND, "^I", "npcsim-complete", NULL);
    el_set(line, EL_BIND, "^C", "npcsim-cancel", NULL);
    el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    el_source(line, NULL);
}

static void submit(Editor *editor, const char *typed)
{
    Text command = {0};
    text_add_bytes(&command, typed, strcspn(typed, "\n"));
    if (command.length > 0) {
        HistEvent event;
        history(editor->history, &event, H_ENTER, command.bytes);
        history(editor->history, &event, H_SAVE, text_string(&editor->history_path));
        link_send(editor->link, command.bytes);
    }
    text_free(&command);
}

/* A moment's wait for the reply keeps pasted commands and their replies in turn. */
static void await_quick_reply(Link *link)
{
    enum { NAPS = 10, NAP_MS = 15 };
    struct pollfd source = {.fd = link->socket, .events = POLLIN};
    for (int i = 0; i < NAPS && link_is_waiting(link); i++) {
        if (poll(&source, 1, NAP_MS) > 0)
            link_receive(link);
    }
}

void editor_run(Link *link)
{
    Editor editor = {.link = link};
    open_history(&editor);
    open_line_editor(&editor);
    while (!link->closed) {
        int length = 0;
        link_show(link);
        const char *typed = el_gets(editor.line, &length);
        if (!typed || editor.quitting) {
            erase_typing(&editor);
            break;
        }
        el_set(editor.line, EL_PREP_TERM, 1); /* Or keys pressed meanwhile would be echoed. */
        submit(&editor, typed);
        await_quick_reply(link);
    }
    link_show(link);
    el_set(editor.line, EL_PREP_TERM, 0);
    el_end(editor.line);
    history_end(editor.history);
    text_free(&editor.history_path);
}
