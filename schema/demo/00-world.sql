-- The demo world. docs/tour.md walks through it; each file here is one scene.
--
-- The scenes of map 0 stand in a row along y = 1000, 500 yards apart, out of one another's earshot.
-- A column that a statement leaves out keeps its default. The factions are among the default rows:
-- 14 attacks every player, 29 and 104 are the Horde's, and 32 hunts only prey.

REPLACE INTO sim_setting (name, value) VALUES ('player_race', 'orc');

REPLACE INTO sim_map (id, name, kind) VALUES
    (0, 'Eastern Kingdoms', 'continent'),
    (30, 'Alterac Valley', 'battleground');

-- Two spells for the player. Both land on their caster, whatever is selected.
INSERT INTO sim_spell (id, name, aura_ms, self_only, aura_effect) VALUES
    (40733, 'Divine Shield', -1, 1, 'immune'),
    (5384, 'Feign Death', 360000, 1, 'feign_death');
