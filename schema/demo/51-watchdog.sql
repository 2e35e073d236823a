-- StateMachineAI: the watchdog has states within states, and thinks less as players go away.
-- Its faction is neutral, so only its machine makes it attack.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName)
VALUES (90002, 'Watchdog', 20, 20, 7, 1, 1, 'StateMachineAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (90002, 90002, 0, 6500, 3000);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (90002, 0, 0, 16, 100, '%s bares its teeth.'),
    (90002, 1, 0, 16, 100, '%s loses interest.');

INSERT INTO brain_sensor (name, tag, radius) VALUES ('intruder', 'player', 15);

INSERT INTO fsm_creature (entryorguid, machine) VALUES (90002, 'watchdog');

INSERT INTO fsm_machine (name, initial) VALUES ('watchdog', 'calm'), ('dozing_dog', 'doze');

-- With its history, calm goes on with whichever of roam and rest was interrupted.
INSERT INTO fsm_state (machine, name, parent, initial, history, on_enter, on_execute, on_exit) VALUES
    ('watchdog',   'calm',  '',      'roam',  'shallow', '',       '',                     ''),
    ('watchdog',   'roam',  'calm',  '',      '',        '',       'walk around(home, 6)', ''),
    ('watchdog',   'rest',  'calm',  '',      '',        '',       '',                     ''),
    ('watchdog',   'alert', '',      'chase', '',        'talk 0', '',                     'talk 1'),
    ('watchdog',   'chase', 'alert', '',      '',        '',       'chase victim',         ''),
    ('watchdog',   'bite',  'alert', '',      '',        '',       'melee',                ''),
    ('dozing_dog', 'doze',  '',      '',      '',        '',       'walk home; idle',      '');

INSERT INTO fsm_transition (machine, id, from_state, to_state, event, event_param, guard, actions) VALUES
    ('watchdog', 1, 'roam',  'rest',  'after',  8000, '',                         ''),
    ('watchdog', 2, 'rest',  'roam',  'after',  5000, '',                         ''),
    ('watchdog', 3, 'calm',  'alert', '',          0, 'victim',                   ''),
    ('watchdog', 4, 'calm',  'alert', '',          0, 'not evading and may_attack(intruder)', 'attack intruder'),
    ('watchdog', 5, 'chase', 'bite',  'done',      0, '',                         ''),
    ('watchdog', 6, 'bite',  'chase', 'failed',    0, '',                         ''),
    ('watchdog', 7, 'alert', 'calm',  '',          0, 'not in_combat',            '');

INSERT INTO fsm_detail (machine, distance, update_ms, use_machine) VALUES
    ('watchdog',  50, 2000, ''),
    ('watchdog', 150, 5000, 'dozing_dog');
