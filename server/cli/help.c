#include "server/cli/help.h"

void cli_print_overview(FILE *file)
{
    fputs("npcsim runs MMO creature scripts from a SQLite database, with no game client.\n\n"
          "Usage: npcsim COMMAND [ARGUMENTS] [OPTIONS]\n\nCommands:\n",
          file);
    for (const CliCommand *const *command = cli_commands; *command; command++)
        fprintf(file, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fputs("\nTo start:\n"
          "  npcsim init world.db --demo\n"
          "  npcsim serve world.db --console\n\n"
          "'npcsim COMMAND --help' describes a command; 'npcsim --version' gives the version.\n",
          file);
}

void cli_print_usage(FILE *file, const CliCommand *command)
{
    bool has_options = command->options[0].name || command->simulates;
    fprintf(file, "Usage: npcsim %s %s%s\n", command->name, command->usage,
            has_options ? " [OPTIONS]" : "");
}

static void print_option(FILE *file, const CliOption *option)
{
    char label[64];
    snprintf(label, sizeof label, "--%s %s", option->name, option->value ? option->value : "");
    fprintf(file, "  %-26s %s\n", label, option->help);
}

void cli_print_help(FILE *file, const CliCommand *command)
{
    cli_print_usage(file, command);
    fprintf(file, "\n%s\n", command->summary);
    if (command->details)
        fprintf(file, "\n%s\n", command->details);
    fputs("\nOptions:\n", file);
    for (size_t i = 0; cli_option_at(command, i); i++)
        print_option(file, cli_option_at(command, i));
    print_option(file, &(CliOption){"help", NULL, "show this"});
    fprintf(file, "\nExample:\n  npcsim %s\n", command->example);
}
