#include "server/scripts/library.h"

#include "ai/base/alloc.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __ELF__
#include <link.h>
#endif

enum { TRIAL_SECONDS = 3, COPY_BYTES = 1 << 14 };
enum { TRIAL_PASSED = 77 }; /* An exit status that a library is unlikely to use itself. */

static bool fail(Text *error, const char *reason)
{
    text_add(error, reason);
    return false;
}

/* A cut inside the last page loads without a fault, and runs with zeros for data. Linkers put the
   section table last, so a file that holds it is whole. */
static bool is_whole(int file, Text *error)
{
#ifdef __ELF__
    ElfW(Ehdr) header = {0};
    struct stat status;
    ssize_t length = pread(file, &header, sizeof header, 0);
    if (length >= SELFMAG && memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return fail(error, "not a shared library");
    if (length != sizeof header || fstat(file, &status) != 0 ||
        header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > (uint64_t)status.st_size)
        return fail(error, "the file is incomplete");
#else
    (void)file;
    (void)error;
#endif
    return true;
}

static bool copy_bytes(int from, int to)
{
    char bytes[COPY_BYTES];
    ssize_t length;
    while ((length = read(from, bytes, sizeof bytes)) > 0) {
        if (write(to, bytes, (size_t)length) != length)
            return false;
    }
    return length == 0;
}

static bool copy_file(const char *path, int copy, Text *error)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return fail(error, strerror(errno));
    struct stat status;
    bool ok = fstat(file, &status) == 0 && S_ISREG(status.st_mode)
                  ? copy_bytes(file, copy) || fail(error, strerror(errno))
                  : fail(error, "not a file");
    close(file);
    return ok;
}

/* The loader's messages start with the name of the copy, which would only confuse. */
static bool fail_to_link(const char *copy, Text *error)
{
    const char *reason = dlerror();
    size_t length = strlen(copy);
    if (strncmp(reason, copy, length) == 0 && reason[length] == ':')
        reason += length + 2;
    return fail(error, reason);
}

static bool link_copy(Library *library, const char *copy, Text *error)
{
    library->handle = dlopen(copy, RTLD_NOW | RTLD_LOCAL);
    if (!library->handle)
        return fail_to_link(copy, error);
    const NpcsimLibrary *contents = dlsym(library->handle, "npcsim_library");
    bool ok = contents ? script_set_open(&library->scripts, contents, error)
                       : fail(error, "no symbol npcsim_library: one of its files must have "
                                     "NPCSIM_LIBRARY(...)");
    if (!ok)
        library_close(library);
    return ok;
}

static _Noreturn void run_trial(const char *copy)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGALRM};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        (void)signal(fatal[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    alarm(TRIAL_SECONDS);
    Library library = {0};
    Text ignored = {0};
    link_copy(&library, copy, &ignored);
    library_close(&library);
    _exit(TRIAL_PASSED);
}

/* Damaged code, or a constructor that crashes, hangs or exits, takes only the child with it. */
static bool survives_trial(const char *copy, Text *error)
{
    pid_t child = fork();
    if (child < 0)
        return fail(error, strerror(errno));
    if (child == 0)
        run_trial(copy);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFEXITED(status))
        return WEXITSTATUS(status) == TRIAL_PASSED || fail(error, "it exits on loading");
    if (WTERMSIG(status) == SIGALRM)
        return fail(error, "it hangs on loading");
    text_printf(error, "it crashes on loading (%s)", strsignal(WTERMSIG(status)));
    return false;
}

/* dlopen() gives the old code for a path that is already loaded, so each build gets a new name. */
bool library_open(Library *library, const char *path, Text *error)
{
    *library = (Library){0};
    const char *folder = getenv("TMPDIR");
    Text name = {0};
    text_printf(&name, "%s/npcsim-scripts-XXXXXX", folder && *folder ? folder : "/tmp");
    int copy = mkstemp(name.bytes);
    bool ok = copy >= 0;
    if (ok) {
        ok = copy_file(path, copy, error) && is_whole(copy, error);
        close(copy);
        ok = ok && survives_trial(name.bytes, error) && link_copy(library, name.bytes, error);
        unlink(name.bytes);
    } else {
        text_printf(error, "cannot make the copy %s: %s", name.bytes, strerror(errno));
    }
    text_free(&name);
    return ok;
}

void library_close(Library *library)
{
    script_set_close(&library->scripts);
    if (library->handle)
        dlclose(library->handle);
    library->handle = NULL;
}
