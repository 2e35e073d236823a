-- Game objects, area triggers, game events and spawn groups, the same in both dialects.

CREATE TABLE areatrigger_scripts (
    entry INT NOT NULL, ScriptName CHAR(64) NOT NULL COLLATE NOCASE,
    PRIMARY KEY (entry)
) WITHOUT ROWID;

CREATE TABLE game_event (
    eventEntry TINYINT UNSIGNED NOT NULL, start_time TIMESTAMP, end_time TIMESTAMP,
    occurence BIGINT UNSIGNED NOT NULL DEFAULT 5184000,
    length BIGINT UNSIGNED NOT NULL DEFAULT 2592000, holiday INT UNSIGNED NOT NULL DEFAULT 0,
    holidayStage TINYINT UNSIGNED NOT NULL DEFAULT 0, description VARCHAR(255) COLLATE NOCASE,
    world_event TINYINT UNSIGNED NOT NULL DEFAULT 0, announce TINYINT UNSIGNED DEFAULT 2,
    PRIMARY KEY (eventEntry)
) WITHOUT ROWID;

CREATE TABLE spawn_group (
    groupId INT UNSIGNED NOT NULL, spawnType TINYINT UNSIGNED NOT NULL,
    spawnId INT UNSIGNED NOT NULL,
    PRIMARY KEY (groupId, spawnType, spawnId)
) WITHOUT ROWID;

CREATE TABLE spawn_group_template (
    groupId INT UNSIGNED NOT NULL, groupName VARCHAR(100) NOT NULL COLLATE NOCASE,
    groupFlags INT UNSIGNED NOT NULL DEFAULT 0,
    PRIMARY KEY (groupId)
) WITHOUT ROWID;
