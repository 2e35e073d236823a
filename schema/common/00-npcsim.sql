-- npcsim's own tables.
--
-- Throughout the schema, columns are declared with MySQL's type names. SQLite takes only an
-- affinity from them; the importer reads them back to apply MySQL's ranges and lengths.

-- An absent name has its default.
CREATE TABLE sim_setting (
    name VARCHAR(64) NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    PRIMARY KEY (name)
) WITHOUT ROWID;

-- Stands in for the game client's spell files.
CREATE TABLE sim_spell (
    id INT UNSIGNED NOT NULL,
    name VARCHAR(255) NOT NULL DEFAULT '' COLLATE NOCASE,
    cast_ms INT UNSIGNED NOT NULL DEFAULT 0,
    aura_ms INT NOT NULL DEFAULT 0, -- 0: no aura; -1: endless
    self_only TINYINT UNSIGNED NOT NULL DEFAULT 0,
    harmful TINYINT UNSIGNED NOT NULL DEFAULT 0,
    damage INT UNSIGNED NOT NULL DEFAULT 0,
    heal INT UNSIGNED NOT NULL DEFAULT 0,
    school TINYINT UNSIGNED NOT NULL DEFAULT 1, -- a mask; 1 is physical
    mana_cost INT UNSIGNED NOT NULL DEFAULT 0,
    min_range FLOAT NOT NULL DEFAULT 0,
    max_range FLOAT NOT NULL DEFAULT 0, -- 0: any
    cooldown_ms INT UNSIGNED NOT NULL DEFAULT 0,
    max_stacks SMALLINT UNSIGNED NOT NULL DEFAULT 1,
    -- '', 'immune', 'feign_death', 'stun', 'root' or 'taunt'
    aura_effect VARCHAR(32) NOT NULL DEFAULT '' COLLATE NOCASE,
    summon_entry INT UNSIGNED NOT NULL DEFAULT 0,
    summon_ms INT UNSIGNED NOT NULL DEFAULT 0,
    PRIMARY KEY (id)
) WITHOUT ROWID;

-- A map without a row is a continent.
CREATE TABLE sim_map (
    id SMALLINT UNSIGNED NOT NULL,
    name VARCHAR(255) NOT NULL DEFAULT '' COLLATE NOCASE,
    -- 'continent', 'dungeon', 'raid' or 'battleground'
    kind VARCHAR(32) NOT NULL DEFAULT 'continent' COLLATE NOCASE,
    difficulty TINYINT UNSIGNED NOT NULL DEFAULT 0,
    PRIMARY KEY (id)
) WITHOUT ROWID;

CREATE TABLE sim_area_trigger (
    id INT UNSIGNED NOT NULL,
    map SMALLINT UNSIGNED NOT NULL DEFAULT 0,
    x FLOAT NOT NULL DEFAULT 0,
    y FLOAT NOT NULL DEFAULT 0,
    z FLOAT NOT NULL DEFAULT 0,
    radius FLOAT NOT NULL DEFAULT 5,
    PRIMARY KEY (id)
) WITHOUT ROWID;

-- Where a patch last wrote a row. row_key is the row's primary key, joined by commas.
CREATE TABLE sim_origin (
    table_name VARCHAR(64) NOT NULL,
    row_key TEXT NOT NULL,
    file TEXT NOT NULL,
    line INT UNSIGNED NOT NULL,
    PRIMARY KEY (table_name, row_key)
) WITHOUT ROWID;

-- Rows that `import --stand-ins` invented. A later INSERT of the same key replaces one.
CREATE TABLE sim_stand_in (
    table_name VARCHAR(64) NOT NULL,
    id INT UNSIGNED NOT NULL,
    PRIMARY KEY (table_name, id)
) WITHOUT ROWID;
