-- Lists and signals together make a scene. Neither actor guesses how long the other will take:
-- each waits for data.
--
--   Krang, list 306300   calls the pupil               data 1 1 ->
--   the pupil            walks over and answers     <- data 1 2
--   Krang, list 306301   gives the lesson              data 1 3 ->
--   the pupil            thanks him and walks back

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName) VALUES
    (3063,  'Krang Stonehoof', 14, 14, 104, 1, 7, 'SmartAI'),
    (80001, 'Young Brave',      5,  5, 104, 1, 7, 'SmartAI');

INSERT INTO creature (guid, id, map, position_x, position_y, orientation) VALUES
    (26902, 3063,  0, 3500, 1000, 0),
    (26903, 80001, 0, 3515, 1000, 3.14);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (3063,  0, 0, 12, 100, 'You there, leaning on the fence. Come here.'),
    (3063,  1, 0, 12, 100, 'What does a warrior watch: the axe, or the arm?'),
    (3063,  2, 0, 12, 100, 'Neither. The feet. Go and think about that.'),
    (80001, 0, 0, 12, 100, 'I was only resting my shield, master.'),
    (80001, 1, 0, 12, 100, 'The feet. Yes, master.');

-- Krang. Target 19 is the closest creature of an entry.
INSERT INTO smart_scripts
    (entryorguid, source_type, id, event_type, event_param1, event_param2, event_param3, event_param4,
     action_type, action_param1, action_param2, target_type, target_param1, comment)
VALUES
    (3063,   0, 0,  1, 90000, 100000, 150000, 170000, 80, 306300, 0,  1,     0, 'Out of combat, every few minutes: run list 306300'),
    (3063,   0, 1, 38,     1,      2,      0,      0, 80, 306301, 0,  1,     0, 'On data 1 2: run list 306301'),

    (306300, 9, 0,  0,     0,      0,      0,      0,  1,      0, 0,  1,     0, 'At once: say group 0'),
    (306300, 9, 1,  0,  2000,   2000,      0,      0, 45,      1, 1, 19, 80001, 'After 2 s: send data 1 1 to the pupil'),

    (306301, 9, 0,  0,  3000,   3000,      0,      0,  1,      1, 0,  1,     0, 'After 3 s: say group 1'),
    (306301, 9, 1,  0,  5000,   5000,      0,      0,  1,      2, 0,  1,     0, 'After 5 s: say group 2'),
    (306301, 9, 2,  0,  3000,   3000,      0,      0, 45,      1, 3, 19, 80001, 'After 3 s: send data 1 3 to the pupil');

-- The pupil. Action 69 moves to target_x and target_y, and gives the move a number. Event 34 with
-- type 8 waits for that number.
INSERT INTO smart_scripts
    (entryorguid, id, link, event_type, event_param1, event_param2, action_type, action_param1, action_param2,
     target_type, target_param1, target_x, target_y, comment)
VALUES
    (80001, 0, 1, 38, 1, 1, 59, 0, 0,  1,    0,    0,    0, 'On data 1 1: walk, do not run'),
    (80001, 1, 0, 61, 0, 0, 69, 1, 0,  8,    0, 3503, 1000, 'Then: move to point 1, before Krang'),
    (80001, 2, 3, 34, 8, 1,  1, 0, 0,  1,    0,    0,    0, 'On reaching point 1: say group 0'),
    (80001, 3, 0, 61, 0, 0, 45, 1, 2, 19, 3063,    0,    0, 'Then: send data 1 2 to Krang'),
    (80001, 4, 5, 38, 1, 3,  1, 1, 0,  1,    0,    0,    0, 'On data 1 3: say group 1'),
    (80001, 5, 0, 61, 0, 0, 69, 2, 0,  8,    0, 3515, 1000, 'Then: move to point 2, by the fence');
