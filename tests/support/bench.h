/* Instruction counts for `make bench`. Each tests/bench/bench_*.c is a program whose main() is

       return bench_main(argc, argv, benches, COUNT_OF(benches));

   It runs itself under callgrind, twice for each bench, and takes the difference, so that setting
   up and warming up are not counted. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Bench {
    const char *name;
    /* Sets up, does the work that many times, and fails the program if the result is wrong. */
    void (*run)(const struct Bench *bench, uint32_t times);
    const void *data;
    const char *peer;   /* What it is measured against, or NULL. */
    uint64_t peer_cost; /* Instructions. */
    uint32_t factor;    /* The target: at least this many times fewer than the peer. */
} Bench;

/* Prints a line for each, and gives 1 if any missed its target. */
int bench_main(int argc, char **argv, const Bench *benches, size_t count);
