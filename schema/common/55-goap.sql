-- GoapAI. See docs/goap.md.
--
-- A role is a set of facts, goals and actions. `wants`, `needs` and `gives` are lists of its facts,
-- such as 'has_key, not door_locked'.

CREATE TABLE goap_creature (
    entryorguid INT NOT NULL,
    role VARCHAR(64) NOT NULL,
    max_goals TINYINT UNSIGNED NOT NULL DEFAULT 3, -- how many it tries to merge; 1: no merging
    budget INT UNSIGNED NOT NULL DEFAULT 20000, -- states in one search
    retry_ms INT UNSIGNED NOT NULL DEFAULT 1000, -- the first back-off
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (entryorguid)
) WITHOUT ROWID;

CREATE TABLE goap_fact (
    role VARCHAR(64) NOT NULL,
    name VARCHAR(64) NOT NULL,
    true_if TEXT NOT NULL DEFAULT '', -- blank: it remembers what its last action gave
    forget_ms INT UNSIGNED NOT NULL DEFAULT 0, -- a remembered fact turns false again; 0: never
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (role, name)
) WITHOUT ROWID;

CREATE TABLE goap_goal (
    role VARCHAR(64) NOT NULL,
    name VARCHAR(64) NOT NULL,
    priority INT NOT NULL DEFAULT 0, -- higher comes first
    wants TEXT NOT NULL DEFAULT '',
    wanted_if TEXT NOT NULL DEFAULT '',
    for_group TINYINT UNSIGNED NOT NULL DEFAULT 0, -- 1: its formation's leader tests wanted_if
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (role, name)
) WITHOUT ROWID;

CREATE TABLE goap_action (
    role VARCHAR(64) NOT NULL,
    name VARCHAR(64) NOT NULL,
    needs TEXT NOT NULL DEFAULT '',
    gives TEXT NOT NULL DEFAULT '',
    cost FLOAT NOT NULL DEFAULT 1,
    plus_distance TINYINT UNSIGNED NOT NULL DEFAULT 0, -- 1: each yard to the target costs 1 more
    usable_if TEXT NOT NULL DEFAULT '',
    target TEXT NOT NULL DEFAULT '',
    within FLOAT DEFAULT NULL, -- yards from the target; NULL: anywhere
    runs TINYINT UNSIGNED NOT NULL DEFAULT 0,
    duration_ms INT UNSIGNED NOT NULL DEFAULT 0,
    effect TEXT NOT NULL DEFAULT '',
    merge_group VARCHAR(64) NOT NULL DEFAULT '', -- blank: it never merges
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (role, name)
) WITHOUT ROWID;

-- Two goals that are never pursued in one plan.
CREATE TABLE goap_exclusion (
    role VARCHAR(64) NOT NULL,
    goal VARCHAR(64) NOT NULL,
    other_goal VARCHAR(64) NOT NULL,
    PRIMARY KEY (role, goal, other_goal)
) WITHOUT ROWID;
