-- SmartAI lesson 3: one creature signals another. Action 45 sends two numbers, a field and a value,
-- and event 38 waits for that pair. The numbers mean whatever the two scripts agree on.

-- npcflag 2 is a quest giver.
INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, npcflag, unit_class, type, AIName) VALUES
    (3412, 'Nogg',  35, 35, 29, 2, 1, 7, 'SmartAI'),
    (3413, 'Sovik', 30, 30, 29, 0, 1, 7, 'SmartAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES
    (4672, 3412, 0, 2000, 1000),
    (4673, 3413, 0, 2004, 1000);

-- AllowableRaces 690 is the five races of the Horde.
INSERT INTO quest_template (ID, LogTitle, QuestLevel, MinLevel, AllowableRaces)
VALUES (2841, 'Rig Wars', 45, 45, 690);
INSERT INTO creature_queststarter (id, quest) VALUES (3412, 2841);
INSERT INTO creature_questender (id, quest) VALUES (3412, 2841);

-- $n becomes the name of whoever the line is addressed to.
INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (3413, 0, 0, 12, 100, 'Psst, $n! If you are running errands for Nogg, see me before you go.');

-- Target 19 is the closest creature of an entry, and 21 the closest player within so many yards.
-- Sovik needs 21 because the invoker of his event is Nogg, not the player.
INSERT INTO smart_scripts
    (entryorguid, id, event_type, event_param1, event_param2, action_type, action_param1, action_param2,
     target_type, target_param1, comment)
VALUES
    (3412, 0, 19, 2841, 0, 45, 1, 1, 19, 3413, 'On accepting Rig Wars: send data 1 1 to Sovik'),
    (3413, 0, 38,    1, 1,  1, 0, 0, 21,   20, 'On data 1 1: say group 0 to the closest player');
