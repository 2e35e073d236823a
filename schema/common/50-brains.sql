-- What the table-driven brains share. See docs/brains.md.
--
-- As in smart_scripts, an entryorguid is a template's entry, or minus a spawn's guid.

-- A number on a creature's blackboard, and its value at the start.
CREATE TABLE brain_variable (
    entryorguid INT NOT NULL,
    name VARCHAR(64) NOT NULL,
    value FLOAT NOT NULL DEFAULT 0,
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (entryorguid, name)
) WITHOUT ROWID;

CREATE TABLE brain_place (
    name VARCHAR(64) NOT NULL,
    position_x FLOAT NOT NULL DEFAULT 0,
    position_y FLOAT NOT NULL DEFAULT 0,
    position_z FLOAT NOT NULL DEFAULT 0,
    from_spawn TINYINT UNSIGNED NOT NULL DEFAULT 0, -- 1: an offset from where the creature spawned
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (name)
) WITHOUT ROWID;

CREATE TABLE brain_tag (
    tag VARCHAR(64) NOT NULL,
    kind VARCHAR(32) NOT NULL DEFAULT 'creature', -- 'creature', 'object' or 'player'
    entry INT UNSIGNED NOT NULL DEFAULT 0, -- 0 for players
    PRIMARY KEY (tag, kind, entry)
) WITHOUT ROWID;

-- Names the nearest unit that has the tag.
CREATE TABLE brain_sensor (
    name VARCHAR(64) NOT NULL,
    tag VARCHAR(64) NOT NULL,
    radius FLOAT NOT NULL DEFAULT 20,
    every_ms INT UNSIGNED NOT NULL DEFAULT 500,
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (name)
) WITHOUT ROWID;
