-- SmartAI lesson 4: phases as a state machine. Each warlock draws a phase, and the phase decides
-- which pet it summons.
--
-- event_phase_mask is a set of phases, not a phase: phase 1 is 1, phase 2 is 2, phase 3 is 4, and
-- 0 is "always".

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName) VALUES
    (1564,  'Bloodsail Warlock', 42, 43, 14, 8, 7, 'SmartAI'),
    (10928, 'Succubus Minion',   40, 40, 14, 1, 3, ''),
    (12922, 'Imp Minion',        40, 40, 14, 1, 3, '');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES
    (949, 1564, 0, 2500, 1000),
    (950, 1564, 0, 2515, 1000),
    (951, 1564, 0, 2500, 1015),
    (952, 1564, 0, 2485, 1000),
    (953, 1564, 0, 2500,  985);

-- A summon from a spell belongs to its caster: it follows him, and goes when he dies.
INSERT INTO sim_spell (id, name, cast_ms, self_only, summon_entry) VALUES
    (8722,  'Summon Succubus', 1000, 1, 10928),
    (11939, 'Summon Imp',      1000, 1, 12922);
INSERT INTO sim_spell (id, name, cast_ms, harmful, damage, school, mana_cost, max_range) VALUES
    (9613, 'Shadow Bolt', 3000, 1, 150, 32, 90, 40);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (1564, 0, 0, 12, 100, 'The imp again. It had better not chew the rigging.');

-- event_flags 257 is "once" (1) and "a reset does not undo that" (256). Without the 256, every
-- evade would draw a new phase and summon one more pet.
-- Event 66 is retired in today's TrinityCore; it runs here because the demo is a legacy world.
INSERT INTO smart_scripts
    (entryorguid, id, event_type, event_phase_mask, event_flags,
     event_param1, event_param2, event_param3, event_param4,
     action_type, action_param1, action_param2, target_type, comment)
VALUES
    (1564, 0, 25, 0, 257,    0,    0,    0,    0, 31,     1, 2, 1, 'On reset, once: enter phase 1 or 2'),
    (1564, 1,  1, 1, 257, 1000, 3000,    0,    0, 11,  8722, 0, 1, 'Phase 1, out of combat, once: summon a succubus'),
    (1564, 2,  1, 2, 257, 1000, 3000,    0,    0, 11, 11939, 0, 1, 'Phase 2, out of combat, once: summon an imp'),
    (1564, 3, 66, 0,   0,    2,    0,    0,    0,  1,     0, 0, 1, 'On entering phase 2: say group 0'),
    (1564, 4,  0, 0,   0,    0, 1000, 5000, 7000, 11,  9613, 0, 2, 'In combat, every 5 to 7 s: cast Shadow Bolt');
