#include "server/watch/sitting.h"

#include <errno.h>
#include <inttypes.h>

enum { LONGEST_SITTING = 4 << 20, LONGEST_NAME = 100 };

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

static void save(Sitting *sitting)
{
    if (!sitting->file)
        return;
    if (fputs(text_string(&sitting->lines) + sitting->saved, sitting->file) == EOF ||
        fflush(sitting->file) != 0)
        sitting->failure = errno;
    sitting->saved = sitting->lines.length;
}

/* There is always a first one, lest a .dice come first and apply before the world is made. */
static void wait_until(Sitting *sitting, Millis time)
{
    Millis gap = time - sitting->clock;
    if (gap > 0 || sitting->lines.length == 0)
        text_printf(&sitting->lines, ".wait %" PRId64 "%s\n", gap % 1000 ? gap : gap / 1000,
                    gap % 1000 ? "ms" : "s");
    sitting->clock = time;
}

void sitting_add(Sitting *sitting, const char *line, Millis began, Millis ended)
{
    sitting->overlong |= sitting->lines.length > LONGEST_SITTING;
    if (sitting->overlong)
        return;
    wait_until(sitting, began);
    for (; *line; line++)
        text_add_char(&sitting->lines, *line == '\r' ? ' ' : *line);
    text_add_char(&sitting->lines, '\n');
    sitting->clock = ended;
    save(sitting);
}

void sitting_add_advice(const Sitting *sitting, const Simulation *simulation, const char *lead,
                        Text *out)
{
    const SimulationOptions *options = &simulation->options;
    text_printf(out, "%sReplay it with: npcsim run DB %s --seed %" PRIu64 " --tick %u\n", lead,
                strrchr(text_string(&sitting->path), '/') + 1, options->seed, options->tick_ms);
    if (sitting->edited)
        text_printf(out, "%sIt has edited the database, so DB must be as it was before.\n", lead);
    if (simulation->acts != sitting->acts)
        text_printf(out,
                    "%sAnother console or an outside edit has acted on this world. That is "
                    "not recorded, so the replay may differ.\n",
                    lead);
    if (sitting->overlong)
        text_printf(out, "%sThe sitting is too long, and only its start is recorded.\n", lead);
}

static void write_advice(Sitting *sitting, const Simulation *simulation)
{
    Text advice = {0};
    sitting_add_advice(sitting, simulation, "# ", &advice);
    if (fputs(advice.bytes, sitting->file) == EOF)
        sitting->failure = errno;
    text_free(&advice);
}

bool sitting_start_file(Sitting *sitting, const Simulation *simulation, const char *name,
                        Text *error)
{
    size_t length = strlen(name);
    if (name[strspn(name, NAME_CHARACTERS)] || strchr(".-", name[0]) || length > LONGEST_NAME) {
        text_printf(error,
                    "FILE should be a plain name of letters, digits, '-', '_' and '.'. It is "
                    "written in %s, which serve's --record-dir chooses.",
                    simulation->record_folder);
        return false;
    }
    bool has_suffix = length > 3 && strcmp(name + length - 3, ".gm") == 0;
    text_truncate(&sitting->path, 0);
    text_printf(&sitting->path, "%s/%s%s", simulation->record_folder, name,
                has_suffix ? "" : ".gm");
    sitting->file = fopen(sitting->path.bytes, "wx");
    if (!sitting->file) {
        text_printf(error, "Cannot create %s: %s.", sitting->path.bytes, strerror(errno));
        return false;
    }
    sitting->saved = 0;
    sitting->failure = 0;
    if (!sitting->overlong)
        wait_until(sitting, world_now(simulation->world));
    save(sitting);
    return true;
}

int sitting_end_file(Sitting *sitting, const Simulation *simulation)
{
    if (!sitting->overlong)
        wait_until(sitting, world_now(simulation->world));
    save(sitting);
    write_advice(sitting, simulation);
    if (fclose(sitting->file) != 0)
        sitting->failure = errno;
    sitting->file = NULL;
    return sitting->failure;
}

void sitting_free(Sitting *sitting, const Simulation *simulation)
{
    if (sitting->file)
        sitting_end_file(sitting, simulation);
    text_free(&sitting->lines);
    text_free(&sitting->path);
}
