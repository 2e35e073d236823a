/* StateMachineAI's tables, as written: fsm_compile() judges what they mean. */
#include "ai/fsm/fsm.h"
#include "db/load/tables.h"

#define ROW FsmCreatureRow
static const Table creatures = {
    "fsm_creature",
    COLUMNS(COLUMN(entryorguid, "entryorguid", .key = true), COLUMN(machine, "machine")),
};
#undef ROW

#define ROW FsmStateRow
static const Table machines = {
    "fsm_machine",
    COLUMNS(COLUMN(machine, "name", .key = true), COLUMN(initial, "initial"),
            COLUMN(on_execute, "on_execute"), COLUMN(pause_ms, "pause_ms")),
};
static const Table states = {
    "fsm_state",
    COLUMNS(COLUMN(machine, "machine", .key = true), COLUMN(name, "name", .key = true),
            COLUMN(parent, "parent"), COLUMN(initial, "initial"), COLUMN(history, "history"),
            COLUMN(on_enter, "on_enter"), COLUMN(on_execute, "on_execute"),
            COLUMN(on_exit, "on_exit"), COLUMN(pause_ms, "pause_ms")),
};
#undef ROW

#define ROW FsmTransitionRow
static const Table transitions = {
    "fsm_transition",
    COLUMNS(COLUMN(machine, "machine", .key = true), COLUMN(id, "id", .key = true),
            COLUMN(from, "from_state"), COLUMN(to, "to_state"), COLUMN(priority, "priority"),
            COLUMN(event, "event"), COLUMN(event_param, "event_param"), COLUMN(guard, "guard"),
            COLUMN(actions, "actions")),
};
#undef ROW

#define ROW FsmDetailRow
static const Table details = {
    "fsm_detail",
    COLUMNS(COLUMN(machine, "machine", .key = true),
            COLUMN(distance, "distance", .key = true, .most = FARTHEST_BAND),
            COLUMN(update_ms, "update_ms"), COLUMN(use_machine, "use_machine")),
};
#undef ROW

void load_machines(Loader *loader)
{
    FsmRows rows;
    READ_SLICE(loader, &creatures, NULL, rows.creatures);
    READ_SLICE(loader, &machines, NULL, rows.machines);
    READ_SLICE(loader, &states, NULL, rows.states);
    READ_SLICE(loader, &transitions, NULL, rows.transitions);
    READ_SLICE(loader, &details, NULL, rows.details);
    fsm_compile(loader->content, &rows);
}
