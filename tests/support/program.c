#include "tests/support/program.h"

#include "tests/support/test.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char path[PATH_MAX];

/* Before main(), while the working directory is still the project's. */
__attribute__((constructor)) static void find_program(void)
{
    const char *chosen = getenv("NPCSIM");
    if (!realpath(chosen ? chosen : "build/npcsim", path))
        path[0] = '\0';
}

const char *program_path(void)
{
    if (!path[0])
        fail_msg("%s", "no binary: run make, or set NPCSIM");
    return path;
}

unsigned program_life_s = 170;

pid_t program_start(const char *const *argv, int in, int out, int err)
{
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0) {
        alarm(program_life_s);
        dup2(in, STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    return pid;
}

int program_wait(pid_t pid)
{
    int status = 0;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void read_and_close(FILE *file, Text *out)
{
    char bytes[4096];
    rewind(file);
    for (size_t length = 1; length > 0;) {
        length = fread(bytes, 1, sizeof bytes, file);
        text_add_bytes(out, bytes, length);
    }
    fclose(file);
}

void program_read_file(const char *file_path, Text *out)
{
    FILE *file = fopen(file_path, "rb");
    if (file)
        read_and_close(file, out);
    else
        fail_msg("cannot read %s", file_path);
}

Outcome program_run(const char *input, const char *const *argv)
{
    static Text out;
    static Text err;
    FILE *files[] = {tmpfile(), tmpfile(), tmpfile()};
    assert_true(files[0] && files[1] && files[2]);
    fputs(input, files[0]);
    rewind(files[0]);
    int status =
        program_wait(program_start(argv, fileno(files[0]), fileno(files[1]), fileno(files[2])));
    text_truncate(&out, 0);
    text_truncate(&err, 0);
    fclose(files[0]);
    read_and_close(files[1], &out);
    read_and_close(files[2], &err);
    /* A sanitizer's status, 1, is also one of ours. */
    assert_lacks(text_string(&err), "Sanitizer");
    assert_lacks(text_string(&err), "runtime error:");
    return (Outcome){status, text_string(&out), text_string(&err)};
}

void check_contains(const char *whole, const char *part, int wanted, const char *file, int line)
{
    if ((strstr(whole, part) != NULL) == wanted)
        return;
    print_error("%s \"%s\" in:\n%.3000s\n", wanted ? "no" : "unwanted", part, whole);
    _fail(file, line);
}

char *program_fenced_block(const char *page, const char *fence)
{
    assert_contains(page, fence);
    const char *start = strstr(page, fence) + strlen(fence);
    return strndup(start, (size_t)(strstr(start, "```") - start));
}
