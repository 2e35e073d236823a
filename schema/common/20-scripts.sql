-- Scripts, texts, menus and paths, the same in both dialects.

CREATE TABLE waypoint_data (
    id INT UNSIGNED NOT NULL DEFAULT 0, point INT UNSIGNED NOT NULL DEFAULT 0,
    position_x FLOAT NOT NULL DEFAULT 0, position_y FLOAT NOT NULL DEFAULT 0,
    position_z FLOAT NOT NULL DEFAULT 0, orientation FLOAT, delay INT UNSIGNED NOT NULL DEFAULT 0,
    move_type INT NOT NULL DEFAULT 0, "action" INT NOT NULL DEFAULT 0,
    action_chance SMALLINT NOT NULL DEFAULT 100, wpguid INT UNSIGNED NOT NULL DEFAULT 0,
    PRIMARY KEY (id, point)
) WITHOUT ROWID;

CREATE TABLE waypoints (
    entry INT UNSIGNED NOT NULL DEFAULT 0, pointid INT UNSIGNED NOT NULL DEFAULT 0,
    position_x FLOAT NOT NULL DEFAULT 0, position_y FLOAT NOT NULL DEFAULT 0,
    position_z FLOAT NOT NULL DEFAULT 0, orientation FLOAT, delay INT UNSIGNED NOT NULL DEFAULT 0,
    point_comment TEXT COLLATE NOCASE,
    PRIMARY KEY (entry, pointid)
) WITHOUT ROWID;
