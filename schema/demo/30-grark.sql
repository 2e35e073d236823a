-- SmartAI lesson 1: a link chain, started by health polling.
--
-- A row of smart_scripts reads "on this event, do this action to this target". `link` names the row
-- that runs next, and that row's event must be 61. Target 1 is the creature itself, 2 its victim,
-- and 7 whoever caused the event.

-- Health is the base health of the level and class, times HealthModifier.
INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName, HealthModifier)
SELECT 9520, 'Grark Lorkrub', level, level, 14, class, 7, 'SmartAI', 25000.0 / basehp0
FROM creature_classlevelstats WHERE level = 56 AND class = 1;

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (10, 9520, 0, 1000, 1000);

INSERT INTO sim_spell (id, name, harmful, damage, max_range) VALUES
    (15496, 'Cleave', 1, 120, 5),
    (14250, 'Capture Grark', 0, 0, 0);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (9520, 0, 0, 12, 100, 'Chains? I said I yield, not that I would come quietly!'),
    (9520, 1, 0, 12, 100, 'Enough! Put that down. I yield.');

-- event_flags 1 is "once, until the next evade".
INSERT INTO smart_scripts
    (entryorguid, id, link, event_type, event_flags, event_param1, event_param2, event_param3, event_param4,
     action_type, action_param1, target_type, comment)
VALUES
    (9520, 0, 0,  0, 0,  4000, 6000, 8000, 12000, 11, 15496, 2, 'In combat, every 8 to 12 s: cast Cleave'),

    (9520, 1, 2,  8, 0, 14250,    0,    0,     0,  2,     0, 1, 'Hit by Capture Grark: take his own faction again'),
    (9520, 2, 3, 61, 0,     0,    0,    0,     0, 83,     2, 1, 'Then: stop being a quest giver'),
    (9520, 3, 4, 61, 0,     0,    0,    0,     0, 49,     0, 7, 'Then: attack the caster'),
    (9520, 4, 0, 61, 0,     0,    0,    0,     0,  1,     0, 1, 'Then: say group 0'),

    (9520, 5, 6,  2, 1,     0,   25,    0,     0,  2,    29, 1, 'At 0 to 25% health, once: join the Horde'),
    (9520, 6, 7, 61, 0,     0,    0,    0,     0, 82,     2, 1, 'Then: become a quest giver'),
    (9520, 7, 8, 61, 0,     0,    0,    0,     0,  1,     1, 1, 'Then: say group 1'),
    (9520, 8, 0, 61, 0,     0,    0,    0,     0, 24,     0, 1, 'Then: evade');
