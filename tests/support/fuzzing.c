#include "tests/support/fuzzing.h"

#include "server/gm/gm.h"
#include "server/net/protocol.h"
#include "tests/support/clean.h"

#include <stdio.h>

enum { MOST_LINES = 60, MOST_TICKS_A_LINE = 25, TICK_MS = 200 };

void fuzz_require(bool holds, const char *rule)
{
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n", rule);
    abort();
}

Database *fuzz_world(Dialect dialect)
{
    static Database *originals[2];
    bool demo = dialect == DIALECT_TRINITY;
    Text error = {0};
    if (!originals[demo])
        originals[demo] = database_create_scratch((DatabaseOptions){dialect, demo, demo}, &error);
    Database *copy = database_copy(originals[demo], &error);
    FUZZ_REQUIRE(copy != NULL);
    return copy;
}

/* The server's own escapes are the colours: ESC [ digits m. */
static void add_without_colours(Text *out, const char *bytes)
{
    while (*bytes) {
        size_t digits = strncmp(bytes, "\x1b[", 2) == 0 ? strspn(bytes + 2, "0123456789;") : 0;
        if (digits > 0 && bytes[2 + digits] == 'm')
            bytes += 3 + digits;
        else
            text_add_char(out, *bytes++);
    }
}

static void check_output(void *context, const char *bytes, size_t length, bool optional)
{
    (void)optional;
    const Session *session = *(Session **)context;
    FUZZ_REQUIRE(strlen(bytes) == length);
    if (session->marks && bytes[0] == PROTOCOL_MARK[0]) {
        FUZZ_REQUIRE(clean_text(bytes + 1));
    } else if (session->format == FORMAT_JSON) {
        FUZZ_REQUIRE(clean_json_lines(bytes));
    } else {
        Text plain = {0};
        add_without_colours(&plain, bytes);
        FUZZ_REQUIRE(clean_text(session->colour ? text_string(&plain) : bytes));
        text_free(&plain);
    }
}

static void hold_job(void *context, Job *job)
{
    *(Job **)context = job;
}

static void finish_command(Session *session, Job **job)
{
    Simulation *simulation = session->simulation;
    if (*job) {
        job_work(simulation, *job);
        simulation_tick(simulation);
        job_finish(simulation, *job);
        job_free(*job);
        *job = NULL;
    }
    for (int i = 0; i < MOST_TICKS_A_LINE && session_is_waiting(session); i++)
        simulation_tick(simulation);
    if (session_is_waiting(session))
        session_resume(session);
}

static void play_lines(Session **sessions, Job **job, const char *commands)
{
    Text line = {0};
    int turn = 0;
    for (int i = 0; i < MOST_LINES && *commands; i++) {
        size_t length = strcspn(commands, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, commands, length);
        commands += commands[length] ? length + 1 : length;
        if (strcmp(text_string(&line), "@") == 0) {
            turn = !turn;
        } else if (sessions[turn]) {
            gm_execute(sessions[turn], text_string(&line));
            finish_command(sessions[turn], job);
        }
        if (sessions[turn] && sessions[turn]->leaving) {
            session_close(sessions[turn]);
            sessions[turn] = NULL;
        }
    }
    text_free(&line);
}

void fuzz_play(Database *db, const char *commands)
{
    Text error = {0};
    SimulationOptions options = {.seed = 1, .tick_ms = TICK_MS};
    Simulation *simulation = simulation_open(store_adopt(db), options, &error);
    FUZZ_REQUIRE(!simulation == (error.length > 0));
    text_free(&error);
    if (!simulation)
        return;
    Job *job = NULL;
    simulation->host = (Host){.context = &job, .submit = hold_job};
    simulation_start(simulation);
    Session *sessions[2] = {0};
    sessions[0] = session_open(simulation, (Sink){&sessions[0], check_output}, FORMAT_TEXT);
    sessions[1] = session_open(simulation, (Sink){&sessions[1], check_output}, FORMAT_JSON);
    play_lines(sessions, &job, commands);
    simulation_close(simulation);
}
