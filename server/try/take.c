#include "server/try/take.h"

#include "ai/base/hash.h"
#include "ai/world/map.h"
#include "db/stage.h"
#include "server/gm/gm.h"
#include "server/view/prose.h"

enum {
    SHOWN_TIMES = 2,
    TOLD_TIMES = 4,
    STEP_MS = 500,
    QUIET_MS = 1500,
    LONGEST_WAIT_MS = 20 * 60 * 1000
};

static void add_heading(Take *take)
{
    if (take->heading) {
        Text line = {0};
        text_printf(&line, "-- %s", take->heading);
        style_add_lines(&take->out, take->studio->colour, STYLE_GOOD, line.bytes);
        text_free(&line);
    }
    take->heading = NULL;
}

static bool is_involved(const Take *take, const TraceParty *party, uint32_t map)
{
    if (!party->name || party->kind == UNIT_PLAYER)
        return false;
    if (selection_names(take->selection, party, map))
        return true;
    ARRAY_EACH (id, take->involved) {
        if (map == take->map && same_id(*id, party->id))
            return true;
    }
    return false;
}

static bool is_own_row(const Take *take, const TraceRecord *record)
{
    ARRAY_EACH (row, take->subject->rows) {
        if ((*row)->record->entryorguid == record->values[0] &&
            (*row)->record->source_type == record->values[1])
            return true;
    }
    return false;
}

/* The rest of the world goes on too, but only what the subject set going is told. */
static bool concerns_subject(Take *take, const TraceRecord *record)
{
    if (record->subject.kind == UNIT_PLAYER && record->kind != TRACE_ROW)
        return record->kind != TRACE_SPAWN && record->kind != TRACE_DESPAWN &&
               !(record->kind == TRACE_EFFECT && strstr(record->label, "gossip"));
    if (record->subject.kind == UNIT_PLAYER || is_involved(take, &record->subject, record->map)) {
        take->expects_summon = record->kind == TRACE_SUMMON;
        return true;
    }
    bool joins = is_involved(take, &record->other, record->map) ||
                 (take->expects_summon && record->kind == TRACE_SPAWN) ||
                 (record->kind == TRACE_ROW && record->values[1] == SOURCE_LIST &&
                  is_own_row(take, record) && record->subject.entry != take->subject->entry);
    if (joins)
        ARRAY_PUSH(take->involved, record->subject.id);
    return joins;
}

static void count_row(Take *take, const TraceRecord *record)
{
    uint64_t key = subject_row_key(record->values[0], record->values[1], record->values[2]);
    uint64_t times = number_map_get(take->fired, key);
    number_map_set(take->fired, key, times + 1);
    if (times == 0)
        take->last_news = record->time;
    take->new_rows += times == 0 && is_own_row(take, record);
    take->hides_effects = times >= (take->only_news ? 1 : SHOWN_TIMES);
    take->hidden_at = record->time;
}

static bool is_milestone(const Take *take, const TraceRecord *record)
{
    TraceKind kind = record->kind;
    return selection_names(take->selection, &record->subject, record->map) &&
           (kind == TRACE_AGGRO || kind == TRACE_EVADE || kind == TRACE_DIED ||
            kind == TRACE_DESPAWN);
}

/* Such as an emote that some other creature's script keeps making this one play. */
static bool is_worn_out(Take *take, const TraceRecord *record)
{
    uint64_t key =
        hash_add(hash_add(record->kind, record->subject.entry), (uint64_t)record->values[0]);
    key = hash_add_string(hash_add_string(key, record->label ? record->label : ""),
                          record->text ? record->text : "");
    uint64_t times = number_map_get(&take->told, key);
    number_map_set(&take->told, key, times + 1);
    return times >= TOLD_TIMES;
}

static void see(void *context, const TraceRecord *record)
{
    Take *take = context;
    if (!concerns_subject(take, record))
        return;
    if (record->kind == TRACE_ROW)
        count_row(take, record);
    bool is_effect = record->time == take->hidden_at;
    if (!is_milestone(take, record) &&
        (is_effect ? take->hides_effects : take->only_news || is_worn_out(take, record)))
        return;
    Text line = {0};
    prose_add_record(
        &line, record,
        (Reader){take->simulation->world, take->session->player, .colour = take->studio->colour});
    if (line.length)
        add_heading(take);
    text_add(&take->out, text_string(&line));
    text_free(&line);
}

static void write_nothing(void *context, const char *bytes, size_t length, bool optional)
{
    (void)context, (void)bytes, (void)length, (void)optional;
}

/* The rest of a real world would take nearly all of the time, and matters to nobody here. */
static bool set_stage(const Take *take, Database *copy, int difficulty)
{
    const Subject *subject = take->subject;
    Text *error = &take->studio->error;
    bool has_twin = !take->selection.set && subject->spawn && subject->type == SOURCE_CREATURE;
    return (!has_twin || stage_remove_spawn(copy, subject->spawn->guid, error)) &&
           stage_keep_near(copy, take->map,
                           subject->spawn ? subject->spawn->position : (Position){0},
                           subject->reach, error) &&
           (difficulty == NO_DIFFICULTY ||
            stage_set_difficulty(copy, take->map, (uint32_t)difficulty, error));
}

bool take_begin(Take *take, DiceMode dice, uint64_t seed_offset, int difficulty)
{
    Studio *studio = take->studio;
    SimulationOptions options = studio->options;
    options.dice = dice;
    options.seed += seed_offset;
    Database *copy = database_copy(studio->db, &studio->error);
    take->map = take->subject->spawn ? take->subject->spawn->map : 0;
    if (copy && !set_stage(take, copy, difficulty)) {
        database_close(copy);
        return false;
    }
    take->simulation = simulation_open(copy ? store_adopt(copy) : NULL, options, &studio->error);
    if (!take->simulation)
        return false;
    take->hidden_at = NEVER;

    take->session = session_open(take->simulation, (Sink){.write = write_nothing}, FORMAT_NONE);
    take->observer = (Observer){(UINT64_C(1) << TRACE_KIND_COUNT) - 1, see, take};
    simulation_observe(take->simulation, &take->observer);
    coverage_attach(&studio->coverage, take->simulation);
    simulation_start(take->simulation);
    world_flush(take->simulation->world);
    return true;
}

void take_end(Take *take)
{
    coverage_detach(&take->studio->coverage, take->simulation);
    simulation_forget(take->simulation, &take->observer);
    simulation_close(take->simulation);
    ARRAY_FREE(take->involved);
    number_map_free(&take->told);
}

Unit *take_unit(const Take *take)
{
    Unit *unit = selection_find(take->simulation->world, take->selection);
    return unit && !unit->leaving ? unit : NULL;
}

Unit *take_player(const Take *take)
{
    return take->session->player ? take->session->player->unit : NULL;
}

static void reselect(Take *take)
{
    take->session->selection = take->selection;
    coverage_note_selection(&take->studio->coverage, take->session);
}

void take_adopt_selection(Take *take)
{
    take->selection = take->session->selection;
    reselect(take);
}

bool take_has_fired(const Take *take, const Row *row)
{
    const SmartRecord *record = row->record;
    return number_map_get(take->fired,
                          subject_row_key(record->entryorguid, record->source_type, record->id));
}

const Row *take_missing(const Take *take, const char *events)
{
    ARRAY_EACH (row, take->subject->rows) {
        if (!take_has_fired(take, *row) && row_waits_for(*row, events))
            return *row;
    }
    return NULL;
}

static void add_own_line(Take *take, Style style, const char *mark, const char *words)
{
    Text line = {0};
    text_printf(&line, "%s%.*s", mark, (int)strcspn(words, "\n"), words);
    add_heading(take);
    style_add_lines(&take->out, take->studio->colour, style, line.bytes);
    text_free(&line);
    take->hidden_at = NEVER;
}

static bool PRINTF_LIKE(3, 0) execute(Take *take, bool shown, const char *format, va_list arguments)
{
    Text command = {0};
    text_vprintf(&command, format, arguments);
    if (shown)
        add_own_line(take, STYLE_NAME, "> ", command.bytes);
    uint32_t refusals = take->session->refusals;
    gm_execute(take->session, command.bytes);
    bool accepted = take->session->refusals == refusals;
    if (shown && !accepted)
        add_own_line(take, STYLE_DANGER, "  ", text_string(&take->session->last_reply));
    if (shown)
        reselect(take);
    text_free(&command);
    return accepted;
}

bool take_command(Take *take, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool accepted = execute(take, true, format, arguments);
    va_end(arguments);
    return accepted;
}

bool take_quietly(Take *take, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool accepted = execute(take, false, format, arguments);
    va_end(arguments);
    return accepted;
}

void take_narrate(Take *take, const char *format, ...)
{
    Text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&words, format, arguments);
    va_end(arguments);
    add_own_line(take, STYLE_NAME, "* ", words.bytes);
    text_free(&words);
}

void take_wait(Take *take, Millis time)
{
    Millis until = world_now(take->simulation->world) + time;
    while (world_now(take->simulation->world) < until)
        simulation_tick(take->simulation);
    reselect(take);
}

static Millis later(Millis a, Millis b)
{
    return a > b ? a : b;
}

/* The longest time among the parameters of an action that makes something happen later. */
static Millis action_delay(const Row *row)
{
    const Entry *action = &row->action->entry;
    Millis longest = 0;
    bool delays = strstr(action->name, "pause") || strstr(action->name, "timed_event") ||
                  strstr(action->name, "talk") || strstr(action->name, "summon");
    for (int i = 0; i < SMART_PARAMS && delays; i++) {
        if (action->params[i].type == PARAM_MS)
            longest = later(longest, row->record->action_params[i]);
    }
    return longest;
}

#define ON_THE_WAY                                                                              \
    " movementinform waypoint_reached waypoint_ended escort_reached escort_ended reached_home " \
    "waypoint_paused waypoint_resumed waypoint_stopped follow_completed "
#define AFTERWARDS ON_THE_WAY "timed_event_triggered text_over summon_despawned "

/* How long after its latest new row another may still come. */
static Millis patience(const Take *take, const char *timers)
{
    Millis longest = 0;
    bool expects_more = take_missing(take, AFTERWARDS);

    ARRAY_EACH (at, take->subject->rows) {
        const Row *row = *at;
        bool fired = take_has_fired(take, row);
        if (!fired && (row_is_step(row) || row_waits_for(row, timers)))
            longest =
                later(longest, later(row->record->event_params[0], row->record->event_params[1]));
        if (fired && expects_more)
            longest = later(longest, action_delay(row));
    }
    return QUIET_MS + (longest < LONGEST_WAIT_MS ? longest : 0);
}

void take_settle(Take *take, const char *timers)
{
    World *world = take->simulation->world;
    Millis start = take->last_news = world_now(world);
    Position was = {0};
    while (world_now(world) < later(take->last_news, start) + patience(take, timers) &&
           world_now(world) < start + LONGEST_WAIT_MS) {
        for (Millis until = world_now(world) + STEP_MS; world_now(world) < until;)
            simulation_tick(take->simulation);
        const Unit *unit = take_unit(take);
        if (!unit || (!unit->alive && world_now(world) > start + QUIET_MS * 10))
            break;
        Position is = unit_position(unit);
        bool travels = distance_squared(was, is) > 0 && !unit->engaged &&
                       (unit->escorted || take_missing(take, ON_THE_WAY));
        if (travels && world_now(world) < start + LONGEST_WAIT_MS / 4)
            take->last_news = world_now(world);
        was = is;
    }
    reselect(take);
}
