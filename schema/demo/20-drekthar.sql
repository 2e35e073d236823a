-- A compiled boss. ScriptName binds these creatures to the C code in scripts/alterac_valley.c,
-- which holds their timers. Their numbers, spells and lines are here.

INSERT INTO creature_template
    (entry, name, minlevel, maxlevel, faction, rank, unit_class, type, HealthModifier, DamageModifier, ScriptName)
VALUES
    (11946, 'Drek''Thar',                62, 62, 14, 1, 1, 7, 40, 4, 'boss_drekthar'),
    (14772, 'East Frostwolf Warmaster',  61, 61, 14, 1, 1, 7, 10, 2, 'npc_av_marshal_or_warmaster'),
    (14773, 'Iceblood Warmaster',        61, 61, 14, 1, 1, 7, 10, 2, 'npc_av_marshal_or_warmaster'),
    (14776, 'Tower Point Warmaster',     61, 61, 14, 1, 1, 7, 10, 2, 'npc_av_marshal_or_warmaster'),
    (14777, 'West Frostwolf Warmaster',  61, 61, 14, 1, 1, 7, 10, 2, 'npc_av_marshal_or_warmaster');

-- Within 10 yards of him and of his faction, so they come when he calls for assistance.
INSERT INTO creature (guid, id, map, position_x, position_y, spawntimesecs) VALUES
    (100, 11946, 30, -1370, -220, 300),
    (101, 14772, 30, -1376, -226, 300),
    (102, 14773, 30, -1376, -214, 300),
    (103, 14776, 30, -1364, -226, 300),
    (104, 14777, 30, -1364, -214, 300);

-- Blows.
INSERT INTO sim_spell (id, name, harmful, damage, max_range) VALUES
    (15589, 'Whirlwind', 1, 600,  8),
    (19128, 'Knockdown', 1, 300,  5),
    (22911, 'Charge',    1, 200, 25),
    (40504, 'Cleave',    1, 350,  5);

-- Auras on the caster. -1 lasts until it is removed.
INSERT INTO sim_spell (id, name, self_only, aura_ms) VALUES
    (8269,  'Frenzy',                   1, 120000),
    (8599,  'Enrage',                   1, 120000),
    (13736, 'Whirlwind',                1, 2000),
    (23511, 'Demoralizing Shout',       1, 30000),
    (45822, 'Iceblood Warmaster',       1, -1),
    (45823, 'Tower Point Warmaster',    1, -1),
    (45824, 'West Frostwolf Warmaster', 1, -1),
    (45826, 'East Frostwolf Warmaster', 1, -1);

-- The script names a group, and one of the group's lines is picked. Type 14 is a yell.
-- Group 0: a fight starts. 1: he is dragged 50 yards from home. 2: he appears. 3: every 20 to 30 s.
INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (11946, 0, 0, 14, 100, 'I need no eyes to find you, $n. Warmasters, bar the door!'),
    (11946, 1, 0, 14, 100, 'Run, then. I will not be led out of my own hall.'),
    (11946, 2, 0, 14, 100, 'Stoke the fires. The keep has a master again.'),
    (11946, 3, 0, 14, 100, 'The snow will cover you by morning.'),
    (11946, 3, 1, 14, 100, 'I have outlived better enemies than you.'),
    (11946, 3, 2, 14, 100, 'Is your arm tiring? Mine is not.');
