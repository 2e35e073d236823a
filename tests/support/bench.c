#include "tests/support/bench.h"

#include "tests/support/program.h"

#include <stdbool.h>
#include <stdio.h>

enum { WARM_UP = 2, COUNTED = 100 };

static double count_instructions(const char *program, const Bench *bench, uint32_t times)
{
    static const char label[] = "Collected : ";
    char number[16];
    snprintf(number, sizeof number, "%u", times);
    const char *const argv[] = {
        "valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null",
        program,    bench->name,        number,
        NULL,
    };
    Outcome outcome = program_run("", argv);
    const char *total = strstr(outcome.err, label);
    if (outcome.status != 0 || !total) {
        fprintf(stderr, "%s failed under valgrind:\n%s", bench->name, outcome.err);
        exit(2);
    }
    return strtod(total + strlen(label), NULL);
}

static bool measure(const char *program, const Bench *bench)
{
    double cost = (count_instructions(program, bench, WARM_UP + COUNTED) -
                   count_instructions(program, bench, WARM_UP)) /
                  COUNTED;
    bool met = cost * bench->factor <= (double)bench->peer_cost;
    printf("%-28s %10.0f instructions", bench->name, cost);
    if (bench->peer)
        printf("  %5.1f times fewer than %s (target %u)%s", (double)bench->peer_cost / cost,
               bench->peer, bench->factor, met ? "" : "  MISSED");
    putchar('\n');
    fflush(stdout);
    return met;
}

int bench_main(int argc, char **argv, const Bench *benches, size_t count)
{
    bool all_met = true;
    for (const Bench *bench = benches; bench != benches + count; bench++) {
        if (argc != 3)
            all_met &= measure(argv[0], bench);
        else if (strcmp(argv[1], bench->name) == 0)
            bench->run(bench, (uint32_t)strtoul(argv[2], NULL, 10));
    }
    return all_met ? 0 : 1;
}
