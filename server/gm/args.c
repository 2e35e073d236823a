#include "server/gm/match.h"

#include "server/text/parse.h"

#include <strings.h>

/* Each reader gives NULL, or what is wrong with the word. */
typedef const char *ArgReader(GmCall *call, const ArgDef *def, Arg *arg);

static const char *should_be(GmCall *call, const ArgDef *def, const Arg *arg, const char *what)
{
    return gm_format(call, "%s should be %s, not '%s'.", def->name, what, arg->text);
}

static const char *read_number(GmCall *call, const ArgDef *def, Arg *arg)
{
    uint32_t most = def->most ? def->most : UINT32_MAX;
    uint64_t number = 0;
    bool ok = parse_unsigned(arg->text, most, &number) && number >= def->least;
    arg->number = (uint32_t)number;
    return ok ? NULL
              : should_be(call, def, arg,
                          gm_format(call, "a whole number from %u to %u", def->least, most));
}

static const char *read_signed(GmCall *call, const ArgDef *def, Arg *arg)
{
    return parse_signed(arg->text, &arg->integer) ? NULL
                                                  : should_be(call, def, arg, "a whole number");
}

static const char *read_real(GmCall *call, const ArgDef *def, Arg *arg)
{
    const double largest = 1e9;
    double real = 0;
    if (!parse_real(arg->text, &real) || fabs(real) > largest)
        return should_be(call, def, arg, "a number");
    arg->real = (float)real;
    return def->type == ARG_YARDS && real < 0 ? should_be(call, def, arg, "0 or more") : NULL;
}

static const char *read_switch(GmCall *call, const ArgDef *def, Arg *arg)
{
    (void)def;
    bool on = false;
    if (!parse_switch(arg->text, &on))
        return gm_format(call, "Expected on or off, not '%s'.", arg->text);
    arg->number = on;
    return NULL;
}

static const char *read_choice(GmCall *call, const ArgDef *def, Arg *arg)
{
    size_t typed = strlen(arg->text);
    uint32_t fitting = 0;
    const char *choice = def->name;
    for (uint32_t index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (typed <= length && strncasecmp(choice, arg->text, typed) == 0) {
            arg->number = index;
            if (typed == length)
                return NULL;
            fitting++;
        }
        choice += choice[length] ? length + 1 : length;
    }
    return fitting == 1 ? NULL : gm_format(call, "Expected %s, not '%s'.", def->name, arg->text);
}

static const char *read_time(GmCall *call, const ArgDef *def, Arg *arg)
{
    uint64_t ms = 0;
    if (!parse_duration(arg->text, def->type == ARG_DELAY ? 1000 : 1, &ms))
        return should_be(call, def, arg, "a time such as 500ms, 5s or 1m30s");
    arg->ms = (Millis)ms;
    return NULL;
}

static const char *why_unknown(GmCall *call, ArgType type, uint32_t id)
{
    const Content *content = call->content;
    if (type == ARG_ENTRY && !content_template(content, id))
        return gm_format(call, "No creature has entry %u; .lookup creature finds one by name.", id);
    if (type == ARG_SPAWN && !content_spawn(content, id))
        return gm_format(
            call, "No spawn has guid %u.%s", id,
            content_template(content, id)
                ? gm_format(call, " For the spawns of entry %u: .list creature %u", id, id)
                : "");
    if (type == ARG_OBJECT && !content_object_spawn(content, id))
        return gm_format(call, "No game object has guid %u.", id);
    if (type == ARG_QUEST && !content_quest(content, id))
        return gm_format(call, "There is no quest %u; .lookup quest finds one by name.", id);
    return NULL;
}

static const char *read_reference(GmCall *call, const ArgDef *def, Arg *arg)
{
    const char *wrong = read_number(call, def, arg);
    if (wrong)
        return wrong;
    wrong = why_unknown(call, def->type, arg->number);
    call->names_nothing = wrong != NULL;
    return wrong;
}

static const char *read_player(GmCall *call, const ArgDef *def, Arg *arg)
{
    (void)def;
    arg->session = session_named(call->simulation, arg->text);
    return arg->session ? NULL : gm_format(call, "No player is called '%s'.", arg->text);
}

static ArgReader *const readers[ARG_REST + 1] = {
    [ARG_NUMBER] = read_number,   [ARG_SIGNED] = read_signed,    [ARG_REAL] = read_real,
    [ARG_YARDS] = read_real,      [ARG_SWITCH] = read_switch,    [ARG_CHOICE] = read_choice,
    [ARG_DURATION] = read_time,   [ARG_DELAY] = read_time,       [ARG_ENTRY] = read_reference,
    [ARG_SPAWN] = read_reference, [ARG_OBJECT] = read_reference, [ARG_QUEST] = read_reference,
    [ARG_PLAYER] = read_player,
};

/* Moves past the word if it suits; otherwise says what is wrong with it. */
static const char *take_arg(GmCall *call, const ArgDef *def, Arg *arg, const char **words)
{
    size_t length = def->type == ARG_REST ? strlen(*words) : strcspn(*words, GM_SPACES);
    if (length == 0)
        return gm_format(call, "%s is missing.", def->name);
    Arg read = {.given = true, .text = gm_format(call, "%.*s", (int)length, *words)};
    const char *wrong = readers[def->type] ? readers[def->type](call, def, &read) : NULL;
    if (!wrong) {
        *arg = read;
        *words += length + strspn(*words + length, GM_SPACES);
    }
    return wrong;
}

bool gm_read_args(GmCall *call, const char *words)
{
    const char *skipped = NULL; /* Why the next word did not suit an optional argument. */
    for (size_t i = 0; i < GM_MAX_ARGS && call->command->args[i].name; i++) {
        const ArgDef *def = &call->command->args[i];
        const char *wrong = take_arg(call, def, &call->args[i], &words);
        if (wrong && !def->optional) {
            /* With more words to come, this one was probably meant for the optional argument. */
            gm_refuse(call, "%s", skipped && strpbrk(words, GM_SPACES) ? skipped : wrong);
            return false;
        }
        skipped = wrong && skipped ? skipped : wrong;
    }
    if (words[0])
        gm_refuse(call, "%s", skipped ? skipped : gm_format(call, "'%s' is too much.", words));
    return !words[0];
}
