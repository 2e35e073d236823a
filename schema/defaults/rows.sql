-- Rows that let a new world run before anything is imported.

-- Group bits: 1 players, 2 Alliance, 4 Horde, 8 monsters.
INSERT INTO factiontemplate_dbc (ID, Faction, FactionGroup, FriendGroup, EnemyGroup, Enemies_1, Friend_1)
VALUES
    -- Players: human, dwarf, night elf, gnome, draenei; orc, undead, tauren, troll, blood elf.
    (1, 1, 3, 2, 12, 0, 0), (3, 3, 3, 2, 12, 0, 0), (4, 4, 3, 2, 12, 0, 0),
    (115, 8, 3, 2, 12, 0, 0), (1629, 927, 3, 2, 12, 0, 0),
    (2, 2, 5, 4, 10, 0, 0), (5, 5, 5, 4, 10, 0, 0), (6, 6, 5, 4, 10, 0, 0),
    (116, 9, 5, 4, 10, 0, 0), (1610, 914, 5, 4, 10, 0, 0),
    -- Alliance guards (who also fight monsters) and townsfolk.
    (11, 72, 3, 2, 12, 0, 72), (12, 72, 2, 2, 4, 0, 72), (55, 47, 2, 2, 4, 0, 47),
    (57, 47, 3, 2, 12, 0, 47), (79, 69, 3, 2, 12, 0, 69), (80, 69, 2, 2, 4, 0, 69),
    (84, 189, 2, 2, 4, 0, 189),
    -- Horde townsfolk and guards. 29 is Orgrimmar.
    (29, 76, 4, 4, 2, 0, 76), (85, 76, 5, 4, 10, 0, 76), (68, 68, 4, 4, 2, 0, 68),
    (71, 68, 5, 4, 10, 0, 68), (104, 81, 4, 4, 2, 0, 81), (105, 81, 5, 4, 10, 0, 81),
    (83, 66, 4, 4, 2, 0, 66),
    -- Monsters, hostile to every player.
    (14, 14, 8, 0, 1, 0, 0), (16, 16, 8, 0, 1, 0, 16), (17, 15, 8, 0, 1, 0, 15),
    (18, 19, 8, 0, 1, 0, 19), (21, 20, 8, 0, 1, 0, 20), (22, 22, 8, 0, 1, 0, 22),
    (24, 24, 8, 0, 1, 0, 24), (90, 73, 8, 0, 1, 0, 73), (91, 74, 8, 0, 1, 0, 74),
    -- Neutral creatures; prey; wolves, who hunt prey and ignore players.
    (7, 7, 0, 0, 0, 0, 0), (15, 7, 0, 0, 0, 0, 7), (188, 148, 0, 0, 0, 0, 0),
    (189, 7, 0, 0, 0, 0, 0), (190, 148, 0, 0, 0, 0, 0), (31, 28, 0, 0, 0, 0, 0),
    (32, 29, 0, 0, 0, 28, 0), (38, 29, 0, 0, 0, 28, 29),
    -- Friendly to all.
    (35, 31, 0, 15, 0, 0, 31);

-- A smooth curve of our own: a warrior has 42 health at level 1 and about 5,000 at level 80,
-- more in each expansion. Paladins (2) and mages (8) trade health for mana.
WITH RECURSIVE
    levels (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM levels WHERE n < 100),
    classes (class, health, mana) AS (VALUES (1, 100, 0), (2, 80, 60), (4, 100, 0), (8, 70, 100)),
    curve (n, base) AS (SELECT n, 30 + 12 * n + 5 * n * n / 8 FROM levels)
INSERT INTO creature_classlevelstats (level, class, basehp0, basehp1, basehp2, basemana, basearmor,
    attackpower, rangedattackpower, damage_base, damage_exp1, damage_exp2)
SELECT n, class, base * health / 100, base * health * 3 / 200, base * health * 5 / 200,
    (60 + 20 * n + n * n) * mana / 100, 10 * n + n * n, 4 * n, n, 1 + n * 0.5, 1 + n * 1.25, 1 + n * 2.0
FROM curve, classes;

-- The instanced maps of 3.3.5. Rows with a difficulty flag run only in a dungeon or a raid.
INSERT INTO sim_map (id, kind) SELECT column1, 'dungeon' FROM (VALUES
    (33), (34), (36), (43), (47), (48), (70), (90), (109), (129), (189), (209), (229), (230), (269),
    (289), (329), (349), (389), (429), (540), (542), (543), (545), (546), (547), (552), (553),
    (554), (555), (556), (557), (558), (560), (574), (575), (576), (578), (585), (595), (599),
    (600), (601), (602), (604), (608), (619), (632), (650), (658), (668));
INSERT INTO sim_map (id, kind) SELECT column1, 'raid' FROM (VALUES
    (249), (309), (409), (469), (509), (531), (532), (533), (534), (544), (548), (550), (564),
    (565), (568), (580), (603), (615), (616), (624), (631), (649), (724));
INSERT INTO sim_map (id, kind) SELECT column1, 'battleground' FROM (VALUES
    (30), (489), (529), (566), (607), (628));
