-- SmartAI lesson 5: a timed action list. A list is the rows with source_type 9 and one entryorguid,
-- by custom the creature's entry times 100. Its steps run in the order of their ids, and each waits
-- event_param1 to event_param2 milliseconds after the one before.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName)
VALUES (4895, 'Smiling Jim', 35, 35, 35, 1, 7, 'SmartAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (30682, 4895, 0, 3000, 1000);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (4895, 0, 0, 12, 100, 'I had an inn once, down the marsh road.'),
    (4895, 1, 0, 12, 100, 'Twelve beds, and a lamp in every window.'),
    (4895, 2, 0, 12, 100, 'One night it gave more light than it ever had before.'),
    (4895, 3, 0, 12, 100, 'They tell me I have not stopped smiling since.');

INSERT INTO smart_scripts
    (entryorguid, source_type, id, event_type, event_param1, event_param2, event_param3, event_param4,
     action_type, action_param1, target_type, comment)
VALUES
    (4895,   0, 0, 1, 45000, 60000, 120000, 180000, 80, 489500, 1, 'Out of combat, every 2 to 3 minutes: run list 489500'),

    (489500, 9, 0, 0,     0,     0,      0,      0,  1,      0, 1, 'At once: say group 0'),
    (489500, 9, 1, 0,  5000,  5000,      0,      0,  1,      1, 1, 'After 5 s: say group 1'),
    (489500, 9, 2, 0,  5000,  5000,      0,      0,  1,      2, 1, 'After 5 s: say group 2'),
    (489500, 9, 3, 0,  5000,  5000,      0,      0,  1,      3, 1, 'After 5 s: say group 3');
