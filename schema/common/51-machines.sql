-- StateMachineAI. See docs/state-machines.md.

CREATE TABLE fsm_creature (
    entryorguid INT NOT NULL,
    machine VARCHAR(64) NOT NULL,
    PRIMARY KEY (entryorguid)
) WITHOUT ROWID;

CREATE TABLE fsm_machine (
    name VARCHAR(64) NOT NULL,
    initial VARCHAR(64) NOT NULL DEFAULT '',
    on_execute TEXT NOT NULL DEFAULT '', -- runs in every state
    pause_ms INT UNSIGNED NOT NULL DEFAULT 0, -- between two runs of on_execute
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (name)
) WITHOUT ROWID;

CREATE TABLE fsm_state (
    machine VARCHAR(64) NOT NULL,
    name VARCHAR(64) NOT NULL,
    parent VARCHAR(64) NOT NULL DEFAULT '',
    initial VARCHAR(64) NOT NULL DEFAULT '', -- one of its children, if it has any
    history VARCHAR(32) NOT NULL DEFAULT '', -- '', 'shallow' or 'deep'
    on_enter TEXT NOT NULL DEFAULT '',
    on_execute TEXT NOT NULL DEFAULT '',
    on_exit TEXT NOT NULL DEFAULT '',
    pause_ms INT UNSIGNED NOT NULL DEFAULT 0,
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (machine, name)
) WITHOUT ROWID;

CREATE TABLE fsm_transition (
    machine VARCHAR(64) NOT NULL,
    id INT UNSIGNED NOT NULL,
    from_state VARCHAR(64) NOT NULL DEFAULT '', -- '': any
    to_state VARCHAR(64) NOT NULL DEFAULT '', -- '': it stays, and only the actions run
    priority INT NOT NULL DEFAULT 0, -- the highest wins
    event VARCHAR(32) NOT NULL DEFAULT '',
    event_param INT UNSIGNED NOT NULL DEFAULT 0,
    guard TEXT NOT NULL DEFAULT '',
    actions TEXT NOT NULL DEFAULT '',
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (machine, id)
) WITHOUT ROWID;

-- Level of detail: what holds while the nearest player is farther than `distance` yards.
CREATE TABLE fsm_detail (
    machine VARCHAR(64) NOT NULL,
    distance INT UNSIGNED NOT NULL,
    update_ms INT UNSIGNED NOT NULL DEFAULT 0, -- 0: as often as it needs
    use_machine VARCHAR(64) NOT NULL DEFAULT '', -- '': the same
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (machine, distance)
) WITHOUT ROWID;
