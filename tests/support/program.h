/* The built binary (the environment's NPCSIM, or build/npcsim) and other programs, run for real. */
#pragma once

#include "ai/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

typedef struct {
    int status; /* 128 and the signal, if one ended it. */
    const char *out;
    const char *err;
} Outcome;

/* An absolute path, so it holds after a test changes folder. */
const char *program_path(void);

/* Runs to the end with `input` as standard input. The strings last until the next call. */
Outcome program_run(const char *input, const char *const *argv);
#define NPCSIM(input, ...) \
    program_run(input, (const char *const[]){program_path(), __VA_ARGS__, NULL})

/* A program is ended after this long, so that a test that crashes leaves no server behind. */
extern unsigned program_life_s;

/* Starts a program on those three descriptors. */
pid_t program_start(const char *const *argv, int in, int out, int err);
/* Its status, as in Outcome. */
int program_wait(pid_t pid);

/* Appends a file; fails the test if it cannot be read. */
void program_read_file(const char *path, Text *out);

/* The first block of a Markdown page that opens with `fence`; free it. */
char *program_fenced_block(const char *page, const char *fence);

#define assert_contains(whole, part) check_contains(whole, part, 1, __FILE__, __LINE__)
#define assert_lacks(whole, part) check_contains(whole, part, 0, __FILE__, __LINE__)
void check_contains(const char *whole, const char *part, int wanted, const char *file, int line);
