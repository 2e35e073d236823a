/* Subcommands. Each is a CliCommand in a file of its own, listed in commands.c. Arguments and
   options are checked from that entry and --help is made from it, so `run` only does its job. */
#pragma once

#include "ai/base/array.h"
#include "ai/base/text.h"
#include "server/text/file.h"

#include <stdbool.h>

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* A refused command, a failed expectation or a finding that is an error. */
    STATUS_ERROR = 2,  /* Wrong usage, input that cannot be read, or a failed init or import. */
} ExitStatus;

typedef struct {
    const char *name;  /* Without the dashes. */
    const char *value; /* What help calls its value, or NULL for a flag. */
    const char *help;
} CliOption;

typedef struct {
    const CliOption *option;
    const char *value;
} CliGiven;

typedef struct {
    const struct CliCommand *command;
    ARRAY(const char *) args; /* Everything that is not an option, in order. */
    ARRAY(CliGiven) given;
} CliCall;

enum { CLI_MAX_OPTIONS = 12, CLI_ANY_NUMBER = INT32_MAX };

typedef struct CliCommand {
    const char *name;
    const char *usage;   /* The arguments, such as "DB FILE...". */
    const char *summary; /* One line. */
    const char *details; /* Optional paragraphs for --help. */
    const char *example; /* Without the leading "npcsim ". */
    uint32_t min_args;
    uint32_t max_args;
    CliOption options[CLI_MAX_OPTIONS];
    bool simulates; /* Also takes cli_world_options. */
    ExitStatus (*run)(const CliCall *call);
} CliCommand;

/* Both end with an empty element. */
extern const CliCommand *const cli_commands[];
extern const CliOption cli_world_options[];

/* The subcommand's own options, then the shared ones; NULL past the last. */
const CliOption *cli_option_at(const CliCommand *command, size_t index);

ExitStatus cli_main(int argc, char **argv);

bool cli_flag(const CliCall *call, const char *name);
/* The last value given for the option, or `fallback`. */
const char *cli_value(const CliCall *call, const char *name, const char *fallback);
/* Leaves `*number` alone if the option is absent. Reports a bad value and returns false. */
bool cli_number(const CliCall *call, const char *name, uint64_t min, uint64_t max,
                uint64_t *number);

/* For an option that names a file to write. Both report a failure and return false. The first is
   for asking before a long run, and is true if the option is absent. */
bool cli_may_write(const CliCall *call, const char *name, FileKind kind);
bool cli_write(const CliCall *call, const char *name, FileKind kind, const char *content);

/* Writes "npcsim: MESSAGE" to standard error, safe for a terminal. Returns STATUS_ERROR. */
ExitStatus cli_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, followed by the subcommand's usage. */
ExitStatus cli_usage_error(const CliCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Writes a line that may hold users' text to standard error, safe for a terminal. */
void cli_note(const char *format, ...) PRINTF_LIKE(1, 2);
