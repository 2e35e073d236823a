/* The cost of a tick, in instructions, time and memory, against the targets of docs/performance.md.
   REAL_WORLD in the environment names a world database to measure as well.

   Each measurement is a process of its own: this program again, with arguments. */
#include "ai/base/alloc.h"
#include "db/load/load.h"
#include "server/sim/simulation.h"
#include "tests/support/crowd.h"
#include "tests/support/program.h"

#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

enum { TICK_MS = 50, WARM_TICKS = 1200, TIMED_TICKS = 1200, POLLED_TICKS = 40 };
enum { RUNS = 7, FIGURES = 7 /* That a run prints. */ };

typedef struct Figures {
    double start_s, median_ms, p99_ms, mean_ms, peak_bytes, reload_ms, rows;
    double least_mean_ms, most_mean_ms; /* Among the runs. */
} Figures;

static char scratch[] = "/tmp/npcsim-bench-XXXXXX";
static const char *self;
static bool all_met = true;

static void *or_exit(void *result, const Text *error)
{
    if (!result) {
        fprintf(stderr, "bench_world: %s\n", text_string(error));
        exit(2);
    }
    return result;
}

static double ms_since(uint64_t start)
{
    return (double)(uv_hrtime() - start) / 1e6;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void count_row(void *count, const TraceRecord *record)
{
    (void)record;
    ++*(double *)count;
}

/* The part of a reload that the loop waits for, after one row was edited. */
static double time_reload(Simulation *simulation)
{
    Text error = {0};
    Database *db = or_exit(store_writer(simulation->store, &error), &error);
    database_execute(db,
                     "UPDATE smart_scripts SET event_chance = 99 WHERE source_type = 0 AND id = 0 "
                     "AND entryorguid = (SELECT min(entryorguid) FROM smart_scripts "
                     "WHERE source_type = 0 AND entryorguid IN (SELECT id FROM creature))",
                     &error);
    Content *content = or_exit(content_load(db, &simulation->scripts, &error), &error);
    uint64_t start = uv_hrtime();
    world_reload(simulation->world, content);
    double held = ms_since(start);
    content_free(simulation->content);
    simulation->content = content;
    return held;
}

static double peak_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

/* The child: DB MODE TICKS, where MODE is a number of threads, "poll" or "reload". */
static int play(const char *path, const char *mode, uint32_t ticks)
{
    Text error = {0};
    Figures figures = {0};
    SimulationOptions options = SIMULATION_DEFAULTS;
    options.threads = (uint32_t)strtoul(mode, NULL, 10);
    options.poll_all = strcmp(mode, "poll") == 0;
    uint64_t start = uv_hrtime();
    Simulation *simulation =
        or_exit(simulation_open(store_open_private(path, &error), options, &error), &error);
    simulation_start(simulation);
    figures.start_s = ms_since(start) / 1000;
    for (int i = 0; i < (options.poll_all ? POLLED_TICKS : WARM_TICKS); i++)
        world_tick(simulation->world);
    double *times = alloc_zeroed(ticks + 1, sizeof *times);
    for (uint32_t i = 0; i < ticks; i++) {
        start = uv_hrtime();
        world_tick(simulation->world);
        times[i] = ms_since(start);
        figures.mean_ms += times[i] / ticks;
    }
    qsort(times, ticks, sizeof *times, compare_doubles);
    figures.peak_bytes = peak_bytes();
    world_listen(simulation->world, 1U << TRACE_ROW, count_row, &figures.rows);
    for (int i = 0; i < 20; i++) /* A world that stands still is fast for the wrong reason. */
        world_tick(simulation->world);
    if (strcmp(mode, "reload") == 0)
        figures.reload_ms = time_reload(simulation);
    printf("%f %f %f %f %f %f %f\n", figures.start_s, times[ticks / 2], times[ticks * 99 / 100],
           figures.mean_ms, figures.peak_bytes, figures.reload_ms, figures.rows);
    free(times);
    return 0;
}

static Outcome run_child(const char *const *argv)
{
    Outcome outcome = program_run("", argv);
    if (outcome.status != 0) {
        fprintf(stderr, "bench_world: a measurement failed:\n%s", outcome.err);
        exit(2);
    }
    return outcome;
}

typedef struct Subject {
    const char *path, *mode;
    double samples[FIGURES][RUNS];
} Subject;

static bool polls(const Subject *subject)
{
    return strcmp(subject->mode, "poll") == 0;
}

static void take_sample(Subject *subject, size_t run)
{
    char ticks[16];
    snprintf(ticks, sizeof ticks, "%d", polls(subject) ? POLLED_TICKS : TIMED_TICKS);
    const char *const argv[] = {self, subject->path, subject->mode, ticks, NULL};
    char *rest = (char *)run_child(argv).out;
    for (size_t i = 0; i < FIGURES; i++)
        subject->samples[i][run] = strtod(rest, &rest);
}

/* Each figure is the median of several runs, as other work on the machine can spoil any one. */
static Figures medians(Subject *subject)
{
    Figures figures;
    double *fields[FIGURES] = {&figures.start_s, &figures.median_ms,  &figures.p99_ms,
                               &figures.mean_ms, &figures.peak_bytes, &figures.reload_ms,
                               &figures.rows};
    for (size_t i = 0; i < FIGURES; i++) {
        double *samples = subject->samples[i];
        qsort(samples, RUNS, sizeof *samples, compare_doubles);
        *fields[i] = samples[RUNS / 2];
        if (fields[i] == &figures.mean_ms) {
            figures.least_mean_ms = samples[0];
            figures.most_mean_ms = samples[RUNS - 1];
        }
    }
    if (figures.rows == 0 && !polls(subject)) {
        printf("%s: no row fired  MISSED\n", subject->path);
        all_met = false;
    }
    return figures;
}

static Figures measure(const char *path, const char *mode)
{
    Subject subject = {.path = path, .mode = mode};
    for (size_t run = 0; run < RUNS; run++)
        take_sample(&subject, run);
    return medians(&subject);
}

/* For a ratio. The two take turns, so that a slow minute of the machine hits both. */
static void measure_pair(Subject *first, Subject *second)
{
    for (size_t run = 0; run < RUNS; run++) {
        take_sample(first, run);
        take_sample(second, run);
    }
}

/* Cachegrind counts as callgrind does, and gets through a million creatures in a third of the time.
 */
static double instructions_of(const char *path, const char *mode, int count)
{
    char ticks[16];
    snprintf(ticks, sizeof ticks, "%d", count);
    const char *const argv[] = {"valgrind",
                                "--tool=cachegrind",
                                "--cache-sim=no",
                                "--cachegrind-out-file=/dev/null",
                                self,
                                path,
                                mode,
                                ticks,
                                NULL};
    const char *figure = strstr(run_child(argv).err, "refs:");
    double total = 0;
    for (const char *at = figure; at && *at && *at != '\n'; at++) {
        if (*at >= '0' && *at <= '9')
            total = total * 10 + (*at - '0');
    }
    return figure ? total : NAN;
}

static double instructions_a_tick(const char *path, const char *mode, int ticks)
{
    return (instructions_of(path, mode, ticks) - instructions_of(path, mode, 0)) / ticks;
}

typedef enum { FIRST_WORLD, SECOND_WORLD, WORLDS } WorldFile;

static void remove_world(WorldFile file)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char path[sizeof scratch + 32];
        snprintf(path, sizeof path, "%s/%d.db%s", scratch, (int)file, endings[i]);
        unlink(path);
    }
}

/* Replaces the previous one in that file. */
static const char *make_world(WorldFile file, Crowd crowd)
{
    static char paths[WORLDS][sizeof scratch + 32];
    char *path = paths[file];
    Text error = {0};
    remove_world(file);
    snprintf(path, sizeof paths[file], "%s/%d.db", scratch, (int)file);
    Database *db = or_exit(database_create(path, (DatabaseOptions){0}, &error), &error);
    or_exit(crowd_fill(db, crowd, &error) ? db : NULL, &error);
    database_close(db);
    return path;
}

static void judge(const char *what, double figure, bool at_most, double target)
{
    bool met = at_most ? figure <= target : figure >= target;
    printf("  %-52s %10.2f  (target: at %s %g)%s\n", what, figure, at_most ? "most" : "least",
           target, met ? "" : "  MISSED");
    fflush(stdout);
    all_met &= met;
}

static void print_figures(const char *name, Figures figures)
{
    printf("%s: tick median %.3f ms, p99 %.3f ms, mean %.4f ms (%.4f to %.4f); start %.2f s; %.0f "
           "MB\n",
           name, figures.median_ms, figures.p99_ms, figures.mean_ms, figures.least_mean_ms,
           figures.most_mean_ms, figures.start_s, figures.peak_bytes / 1e6);
    fflush(stdout);
}

static void against_trinity(const char *name, Crowd crowd, double theirs, double factor)
{
    const char *path = make_world(FIRST_WORLD, crowd);
    print_figures(name, measure(path, "1"));
    print_figures("  with --poll-all", measure(path, "poll"));
    double ours = instructions_a_tick(path, "1", TIMED_TICKS);
    printf("  instructions a tick: %.0f; with --poll-all %.0f; TrinityCore %.0f\n", ours,
           instructions_a_tick(path, "poll", POLLED_TICKS), theirs);
    judge("times fewer than TrinityCore", theirs / ours, false, factor);
}

static void tenfold(const char *name, Crowd small)
{
    Crowd large = small;
    large.creatures *= 10;
    Subject smaller = {.path = make_world(FIRST_WORLD, small), .mode = "1"};
    Subject larger = {.path = make_world(SECOND_WORLD, large), .mode = "1"};
    measure_pair(&smaller, &larger);
    Figures few = medians(&smaller);
    Figures many = medians(&larger);
    printf("%s, %u and %u creatures\n", name, small.creatures, large.creatures);
    print_figures("  few", few);
    print_figures("  many", many);
    judge("times the instructions a tick",
          instructions_a_tick(larger.path, "1", TIMED_TICKS) /
              instructions_a_tick(smaller.path, "1", TIMED_TICKS),
          true, 12);
    judge("times the mean tick", many.mean_ms / few.mean_ms, true, 12);
    judge("times the start", many.start_s / few.start_s, true, 12);
    judge("times the memory", many.peak_bytes / few.peak_bytes, true, 12);
    if (large.spacing_yards)
        judge("bytes for each added creature",
              (many.peak_bytes - few.peak_bytes) / (large.creatures - small.creatures), true, 1024);
}

static void million(void)
{
    const char *path = make_world(FIRST_WORLD, (Crowd){1000000, 8, 30, 2, 10});
    Subject single = {.path = path, .mode = "1"};
    Subject dual = {.path = path, .mode = "2"};
    measure_pair(&single, &dual);
    Figures one = medians(&single);
    Figures two = medians(&dual);
    print_figures("1,000,000 on 8 maps, one thread", one);
    print_figures("  two threads", two);
    judge("p99 tick, ms", two.p99_ms, true, TICK_MS);
    judge("start, s", two.start_s, true, 10);
    judge("times as fast on two threads", one.mean_ms / two.mean_ms, false, 1.6);
}

static void real_world(const char *path)
{
    Figures figures = measure(path, "reload");
    print_figures(path, figures);
    judge("start, s", figures.start_s, true, 1);
    judge("times faster than real time", TICK_MS / figures.mean_ms, false, 200);
    judge("the loop's wait for a reload, ms", figures.reload_ms, true, TICK_MS);
}

int main(int argc, char **argv)
{
    if (argc == 4)
        return play(argv[1], argv[2], (uint32_t)strtoul(argv[3], NULL, 10));
    self = argv[0];
    program_life_s = 3600; /* A million creatures take minutes under valgrind. */
    if (!mkdtemp(scratch))
        return 2;
    against_trinity("10,000 idle", (Crowd){10000, 1, 0, 0, 10}, 20.6e6, 200);
    against_trinity("10,000, 30% wandering", (Crowd){10000, 1, 30, 0, 10}, 24.1e6, 50);
    against_trinity("5,000 pairs in melee", (Crowd){10000, 1, 0, 100, 10}, 83.6e6, 50);
    tenfold("idle", (Crowd){10000, 1, 0, 0, 10});
    tenfold("30% wandering and 2% fighting", (Crowd){100000, 8, 30, 2, 10});
    tenfold("in one spot, 30% wandering", (Crowd){500, 1, 30, 0, 0});
    million();
    if (getenv("REAL_WORLD"))
        real_world(getenv("REAL_WORLD"));
    remove_world(FIRST_WORLD);
    remove_world(SECOND_WORLD);
    rmdir(scratch);
    return all_met ? 0 : 1;
}
