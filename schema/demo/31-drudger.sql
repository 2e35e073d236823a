-- SmartAI lesson 2: conditions. The drudger has last words only for a killer who has, or has
-- finished, quest 11000.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName) VALUES
    (21238, 'Bloodmaul Drudger', 65, 66, 14, 1, 7, 'SmartAI'),
    (22910, 'Skulloc Soulgrinder', 70, 70, 14, 1, 7, '');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (154, 21238, 0, 1500, 1000);

-- A quest without an objective is complete at once, and so would never count as "taken".
INSERT INTO quest_template (ID, LogTitle, QuestLevel, MinLevel, RequiredNpcOrGo1, RequiredNpcOrGoCount1)
VALUES (11000, 'Into the Soulgrinder', 70, 70, 22910, 1);

INSERT INTO sim_spell (id, name, harmful, damage, max_range, aura_ms) VALUES
    (35918, 'Puncture Armor', 1, 80, 5, 20000);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (21238, 0, 0, 12, 100, 'You the one... who hunts Skulloc. Hit him... once for me.'),
    (21238, 1, 0, 12, 100, 'Little $r stands where me was digging!'),
    (21238, 1, 1, 12, 100, 'Good. Me was bored of carrying rocks.');

INSERT INTO smart_scripts
    (entryorguid, id, event_type, event_chance, event_param1, event_param2, event_param3, event_param4,
     action_type, action_param1, target_type, comment)
VALUES
    (21238, 0, 6, 100,    0,    0,     0,     0,  1,     0, 1, 'On death: say group 0'),
    (21238, 1, 4,  35,    0,    0,     0,     0,  1,     1, 1, 'On aggro, 35% of the time: say group 1'),
    (21238, 2, 0, 100, 3000, 3000, 30000, 30000, 11, 35918, 2, 'In combat, every 30 s: cast Puncture Armor'),
    (21238, 3, 2, 100,    0,   30, 35000, 45000, 11,  8599, 1, 'At 0 to 30% health, every 35 to 45 s: cast Enrage');

-- Source 22 is smart_scripts. SourceGroup is the row's id plus 1. Rows of one ElseGroup must all
-- hold, and one ElseGroup is enough. ConditionTarget 0 tests the invoker: here, the killer.
INSERT INTO conditions
    (SourceTypeOrReferenceId, SourceEntry, SourceGroup, ElseGroup, ConditionTarget,
     ConditionTypeOrReference, ConditionValue1, Comment)
VALUES
    (22, 21238, 1, 0, 0, 8, 11000, 'Row 0 runs if the killer has been rewarded for quest 11000'),
    (22, 21238, 1, 1, 0, 9, 11000, 'Or if the killer has taken it');
