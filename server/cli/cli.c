#include "server/cli/cli.h"

#include "server/cli/help.h"
#include "server/text/parse.h"
#include "server/text/safe.h"
#include "server/text/suggest.h"
#include "server/version.h"

#include <errno.h>
#include <inttypes.h>

PRINTF_LIKE(2, 0) static void report(const char *prefix, const char *format, va_list arguments)
{
    Text message = {0};
    Text safe = {0};
    text_vprintf(&message, format, arguments);
    safe_add_lines(&safe, text_string(&message));
    fprintf(stderr, "%s%s\n", prefix, text_string(&safe));
    text_free(&message);
    text_free(&safe);
}

ExitStatus cli_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("npcsim: ", format, arguments);
    va_end(arguments);
    return STATUS_ERROR;
}

ExitStatus cli_usage_error(const CliCall *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("npcsim: ", format, arguments);
    va_end(arguments);
    cli_print_usage(stderr, call->command);
    fprintf(stderr, "See 'npcsim %s --help'.\n", call->command->name);
    return STATUS_ERROR;
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("", format, arguments);
    va_end(arguments);
}

const char *cli_value(const CliCall *call, const char *name, const char *fallback)
{
    const char *value = fallback;
    ARRAY_EACH (given, call->given) {
        if (strcmp(given->option->name, name) == 0)
            value = given->value;
    }
    return value;
}

bool cli_flag(const CliCall *call, const char *name)
{
    return cli_value(call, name, NULL) != NULL;
}

bool cli_number(const CliCall *call, const char *name, uint64_t min, uint64_t max, uint64_t *number)
{
    const char *value = cli_value(call, name, NULL);
    if (!value || (parse_unsigned(value, max, number) && *number >= min))
        return true;
    cli_usage_error(call, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    name, min, max, value);
    return false;
}

const CliOption *cli_option_at(const CliCommand *command, size_t index)
{
    size_t own = 0;
    while (own < CLI_MAX_OPTIONS && command->options[own].name)
        own++;
    if (index < own)
        return &command->options[index];
    const CliOption *shared = command->simulates ? &cli_world_options[index - own] : NULL;
    return shared && shared->name ? shared : NULL;
}

static bool report_unless(bool ok, const char *name, Text *error)
{
    if (!ok)
        cli_error("--%s: %s", name, text_string(error));
    text_free(error);
    return ok;
}

bool cli_may_write(const CliCall *call, const char *name, FileKind kind)
{
    const char *path = cli_value(call, name, NULL);
    Text error = {0};
    return !path || report_unless(file_may_replace(path, kind, &error), name, &error);
}

bool cli_write(const CliCall *call, const char *name, FileKind kind, const char *content)
{
    Text error = {0};
    bool written = file_replace(cli_value(call, name, ""), kind, content, &error);
    return report_unless(written, name, &error);
}

static const CliOption *find_option(const CliCall *call, const char *word)
{
    char name[64];
    const char *start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; cli_option_at(call->command, i); i++) {
        const CliOption *option = cli_option_at(call->command, i);
        if (start == word + 2 && strcmp(option->name, name) == 0)
            return option;
        suggestion_consider(&suggestion, option->name);
    }
    if (suggestion.best)
        cli_usage_error(call, "unknown option %s. Did you mean --%s?", word, suggestion.best);
    else
        cli_usage_error(call, "unknown option %s", word);
    return NULL;
}

/* Returns how many words the option took, or 0 after reporting a mistake. */
static int parse_option(CliCall *call, char **words)
{
    const CliOption *option = find_option(call, words[0]);
    if (!option)
        return 0;
    const char *equals = strchr(words[0], '=');
    if (option->value ? !equals && !words[1] : equals != NULL) {
        cli_usage_error(call, "--%s takes %s", option->name,
                        option->value ? option->value : "no value");
        return 0;
    }
    bool takes_next = option->value && !equals;
    const char *attached = equals ? equals + 1 : "";
    ARRAY_PUSH(call->given, (CliGiven){option, takes_next ? words[1] : attached});
    return takes_next ? 2 : 1;
}

static bool parse_words(CliCall *call, char **words)
{
    bool options_ended = false;
    while (*words) {
        int taken = 1;
        if (options_ended || words[0][0] != '-' || !words[0][1] || parse_is_digit(words[0][1]))
            ARRAY_PUSH(call->args, *words);
        else if (strcmp(*words, "--") == 0)
            options_ended = true;
        else
            taken = parse_option(call, words);
        if (taken == 0)
            return false;
        words += taken;
    }
    return true;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static ExitStatus call_command(CliCall *call, char **words)
{
    const CliCommand *command = call->command;
    for (char **word = words; *word && strcmp(*word, "--") != 0; word++) {
        if (is_help(*word)) {
            cli_print_help(stdout, command);
            return STATUS_OK;
        }
    }
    if (!parse_words(call, words))
        return STATUS_ERROR;
    if (call->args.count < command->min_args)
        return cli_usage_error(call, "%s needs %s", command->name, command->usage);
    if (call->args.count > command->max_args)
        return cli_usage_error(call, "unexpected argument '%s'",
                               call->args.items[command->max_args]);
    return command->run(call);
}

static const CliCommand *find_command(const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        suggestion_consider(&suggestion, (*command)->name);
    }
    if (suggestion.best)
        cli_error("unknown command '%s'. Did you mean '%s'?", name, suggestion.best);
    else
        cli_error("unknown command '%s'. See 'npcsim --help'.", name);
    return NULL;
}

static ExitStatus dispatch(char **words)
{
    if (strcmp(words[0], "--version") == 0) {
        puts("npcsim " NPCSIM_VERSION);
        return STATUS_OK;
    }
    bool wants_help = is_help(words[0]) || strcmp(words[0], "help") == 0;
    if (wants_help && !words[1]) {
        cli_print_overview(stdout);
        return STATUS_OK;
    }
    CliCall call = {.command = find_command(words[wants_help ? 1 : 0])};
    if (!call.command)
        return STATUS_ERROR;
    ExitStatus status = call_command(&call, wants_help ? (char *[]){"--help", NULL} : words + 1);
    ARRAY_FREE(call.args);
    ARRAY_FREE(call.given);
    return status;
}

ExitStatus cli_main(int argc, char **argv)
{
    if (argc < 2) {
        cli_print_overview(stderr);
        return STATUS_ERROR;
    }
    ExitStatus status = dispatch(argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_error("cannot write the output: %s", strerror(errno));
    return status;
}
