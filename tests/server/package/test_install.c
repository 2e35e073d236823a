#include "server/cli/cli.h"
#include "server/version.h"
#include "tests/support/program.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <limits.h>

static char project[PATH_MAX];

__attribute__((constructor)) static void find_project(void)
{
    if (!realpath(".", project))
        abort();
}

/* `files ACTION` acts on "$prefix", below a DESTDIR with a space in its name. */
static const char *shell(const char *commands)
{
    Text script = {0};
    text_printf(
        &script,
        "set -eu; project=$1; build=${2%%/*}; stage=\"$PWD/a stage\"; prefix=$stage/opt/sim\n"
        "files() { (cd \"$project\"; server/package/files.sh $1 \"$stage\" /opt/sim "
        "\"$build\" >/dev/null); }\n%s",
        commands);
    Outcome outcome =
        program_run("", (const char *const[]){"/usr/bin/env", "bash", "-c", script.bytes, "bash",
                                              project, program_path(), NULL});
    text_free(&script);
    if (outcome.status != 0)
        fail_msg("status %d:\n%s%s", outcome.status, outcome.out, outcome.err);
    return outcome.out;
}

static void an_installed_copy_runs_the_tour_by_itself(void **state)
{
    (void)state;
    assert_contains(shell("files install; \"$prefix/bin/npcsim\" init tour.db --demo\n"
                          "\"$prefix/bin/npcsim\" run tour.db "
                          "\"$prefix/share/npcsim/tests/scenarios/grark.gm\""),
                    "Grark Lorkrub [10] row 8: evade");
}

static void pkg_config_names_the_prefix_and_not_the_stage(void **state)
{
    (void)state;
    const char *out = shell("files install; export PKG_CONFIG_PATH=$prefix/share/pkgconfig\n"
                            "pkg-config --modversion npcsim; pkg-config --cflags npcsim\n"
                            "echo '#include <npcsim_script.h>' | "
                            "cc -fsyntax-only -I\"$prefix/include\" -x c -");
    assert_contains(out, NPCSIM_VERSION "\n-I/opt/sim/include");
}

static void uninstall_removes_all_of_ours_and_nothing_else(void **state)
{
    (void)state;
    assert_string_equal(shell("files install; touch \"$prefix/bin/other\"; files uninstall\n"
                              "cd \"$prefix\"; find . -type f -o -name '*npcsim*'"),
                        "./bin/other\n");
}

static void bash_completes_subcommands_and_their_options(void **state)
{
    (void)state;
    assert_string_equal(
        shell(
            "files install; . \"$prefix/share/bash-completion/completions/npcsim\"\n"
            "try() { COMP_WORDS=(npcsim \"$@\"); COMP_CWORD=$#; _npcsim; echo ${COMPREPLY[*]}; }\n"
            "try ser; try serve --ht; try run a.db --ht"),
        "serve\n--http --http-host\n--html\n");
}

static void the_man_page_and_help_give_an_example_of_each_subcommand(void **state)
{
    (void)state;
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        Text example = {0};
        text_printf(&example, "Example:\n  npcsim %s", (*command)->name);
        assert_contains(NPCSIM("", (*command)->name, "--help").out, example.bytes);
        text_truncate(&example, 0);
        text_printf(&example, "Example: \\fBnpcsim \\&%s", (*command)->name);
        assert_contains(NPCSIM("", "generate", "man").out, example.bytes);
        text_free(&example);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_copy_runs_the_tour_by_itself),
        cmocka_unit_test(pkg_config_names_the_prefix_and_not_the_stage),
        cmocka_unit_test(uninstall_removes_all_of_ours_and_nothing_else),
        cmocka_unit_test(bash_completes_subcommands_and_their_options),
        cmocka_unit_test(the_man_page_and_help_give_an_example_of_each_subcommand),
    };
    return cmocka_run_group_tests(tests, tables_enter_folder, tables_leave_folder);
}
