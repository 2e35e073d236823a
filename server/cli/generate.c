/* The man page and shell completions, from the table of subcommands. */
#include "server/cli/cli.h"

#include "ai/base/alloc.h"
#include "server/version.h"

#include <stdio.h>

/* Prints `text`, with a backslash before each of its characters that is in `special`. */
static void put_escaped(const char *text, const char *special)
{
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
}

/* \& keeps a line that starts with a dot or a quote from being read as a request. */
static void put_roff(const char *before, const char *text, const char *after)
{
    printf("%s\\&", before);
    for (; *text; text++) {
        const char *escaped = *text == '-'    ? "\\-"
                              : *text == '\'' ? "\\(aq"
                              : *text == '\\' ? "\\e"
                                              : NULL;
        if (escaped || *text == '\n')
            fputs(escaped ? escaped : "\n\\&", stdout);
        else
            putchar(*text);
    }
    fputs(after, stdout);
}

static void print_man_section(const CliCommand *command)
{
    printf(".SS npcsim %s ", command->name);
    put_roff("", command->usage, "\n");
    put_roff("", command->summary, "\n");
    if (command->details)
        put_roff(".PP\n", command->details, "\n");
    for (size_t i = 0; cli_option_at(command, i); i++) {
        const CliOption *option = cli_option_at(command, i);
        put_roff(".TP\n\\fB\\-\\-", option->name, "\\fR");
        put_roff(" \\fI", option->value ? option->value : "", "\\fR\n");
        put_roff("", option->help, "\n");
    }
    put_roff(".PP\nExample: \\fBnpcsim ", command->example, "\\fR\n");
}

static void print_man(void)
{
    puts(
        ".TH NPCSIM 1 \"\" \"npcsim " NPCSIM_VERSION "\"\n"
        ".SH NAME\nnpcsim \\- run MMO creature scripts from a SQLite database\n"
        ".SH SYNOPSIS\n.B npcsim\n.I COMMAND\n[\\fIARGUMENTS\\fR] [\\fIOPTIONS\\fR]\n"
        ".br\n.B npcsim\n[\\fICOMMAND\\fR]\n.B \\-\\-help\n.br\n.B npcsim \\-\\-version\n"
        ".SH DESCRIPTION\nnpcsim simulates creatures and their AI, with no game client. To start:\n"
        ".PP\n.EX\nnpcsim init world.db \\-\\-demo\n"
        "npcsim serve world.db \\-\\-console \\-\\-http auto\n.EE\n.SH COMMANDS");
    for (const CliCommand *const *command = cli_commands; *command; command++)
        print_man_section(*command);
    puts(
        ".SH ENVIRONMENT\n.TP\n.B NPCSIM_PASSWORD\nThe password of a server, and of its console.\n"
        ".TP\n.B NO_COLOR\nTurns colours off.\n"
        ".SH EXIT STATUS\n.TP\n0\nAll is well.\n"
        ".TP\n1\nA refused command, a failed expectation, or a finding that is an error.\n"
        ".TP\n2\nWrong usage, input that cannot be read, or a failed init or import.\n"
        ".SH SEE ALSO\nThe manual is in \\fIshare/doc/npcsim/docs\\fR under the prefix; start with "
        "\\fItour.md\\fR.");
}

static void print_bash(void)
{
    fputs("_npcsim() {\n    local word=${COMP_WORDS[COMP_CWORD]} words\n    COMPREPLY=()\n"
          "    if ((COMP_CWORD == 1)); then\n        words='--help --version",
          stdout);
    for (const CliCommand *const *command = cli_commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("'\n    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in");
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        printf("        %s) words='--help", (*command)->name);
        for (size_t i = 0; cli_option_at(*command, i); i++)
            printf(" --%s", cli_option_at(*command, i)->name);
        puts("' ;;");
    }
    puts("        esac\n    fi\n    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\n"
         "complete -o default -F _npcsim npcsim");
}

/* Inside double quotes, for zsh and fish. */
static void put_quoted(const char *text)
{
    put_escaped(text, "\"$`\\");
}

static void print_zsh(void)
{
    puts("#compdef npcsim\nif ((CURRENT == 2)); then\n    local -a subcommands=(");
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        printf("        \"%s:", (*command)->name);
        put_quoted((*command)->summary);
        puts("\"");
    }
    puts("    )\n    _describe command subcommands\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        printf("%s) _arguments --help '*:file:_files'", (*command)->name);
        for (size_t i = 0; cli_option_at(*command, i); i++) {
            const CliOption *option = cli_option_at(*command, i);
            printf(" \\\n    \"*--%s[", option->name);
            put_escaped(option->help, "\"$`\\[]");
            fputs(option->value ? "]:value:_files\"" : "]\"", stdout);
        }
        puts(" ;;");
    }
    puts("esac");
}

static void print_fish(void)
{
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        const char *name = (*command)->name;
        printf("complete -c npcsim -f -n __fish_use_subcommand -a %s -d \"", name);
        put_quoted((*command)->summary);
        puts("\"");
        for (size_t i = 0; cli_option_at(*command, i); i++) {
            const CliOption *option = cli_option_at(*command, i);
            printf("complete -c npcsim -n '__fish_seen_subcommand_from %s' -l %s%s -d \"", name,
                   option->name, option->value ? " -r" : "");
            put_quoted(option->help);
            puts("\"");
        }
    }
}

static ExitStatus generate(const CliCall *call)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } kinds[] = {
        {"man", print_man}, {"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].name, call->args.items[0]) == 0) {
            kinds[i].print();
            return STATUS_OK;
        }
    }
    return cli_usage_error(call, "cannot generate '%s'", call->args.items[0]);
}

const CliCommand cli_generate = {
    .name = "generate",
    .usage = "man|bash|zsh|fish",
    .summary = "Print the man page, or a shell's completion script.",
    .example = "generate bash > ~/.local/share/bash-completion/completions/npcsim",
    .min_args = 1,
    .max_args = 1,
    .run = generate,
};
