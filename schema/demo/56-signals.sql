-- Three kinds of AI pass data round a ring: the lookout (SmartAI) tells the bell ringer (a compiled
-- script), whose bell wakes the gatekeeper (StateMachineAI), who reports back to the lookout.

INSERT INTO creature_template
    (entry, name, minlevel, maxlevel, faction, unit_class, type, npcflag, AIName, ScriptName)
VALUES
    (90011, 'Lookout',     10, 10, 35, 1, 7, 1, 'SmartAI',        ''),
    (90012, 'Bell Ringer', 10, 10, 35, 1, 7, 0, '',               'npc_bell_ringer'),
    (90013, 'Gatekeeper',  10, 10, 35, 1, 7, 0, 'StateMachineAI', '');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES
    (90011, 90011, 0, 8000, 3000), (90012, 90012, 0, 8005, 3000), (90013, 90013, 0, 8005, 3005);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (90011, 0, 0, 12, 100, 'Riders, you say? Ring the bell!'),
    (90011, 1, 0, 12, 100, 'The gate is shut. Let them knock.'),
    (90012, 0, 0, 16, 100, '%s rings the bell.'),
    (90013, 0, 0, 12, 100, 'I hear it, I hear it.');

INSERT INTO smart_scripts
    (entryorguid, source_type, id, link, event_type, event_param1, event_param2,
     action_type, action_param1, action_param2, target_type, target_param1, target_param2, comment)
VALUES
    (90011, 0, 0, 1, 64, 0, 0,  1, 0, 0,  1,     0,  0, 'On gossip: say group 0'),
    (90011, 0, 1, 0, 61, 0, 0, 45, 1, 1, 19, 90012, 30, 'Then: send data 1 = 1 to the bell ringer'),
    (90011, 0, 2, 0, 38, 3, 1,  1, 1, 0,  1,     0,  0, 'On data 3 = 1: say group 1');

INSERT INTO brain_place (name, position_x, position_y, from_spawn) VALUES ('gate', 10, 0, 1);

INSERT INTO fsm_creature (entryorguid, machine) VALUES (90013, 'gatekeeper');

INSERT INTO fsm_machine (name, initial) VALUES ('gatekeeper', 'off_duty');

INSERT INTO fsm_state (machine, name, on_enter, on_execute) VALUES
    ('gatekeeper', 'off_duty', '',       'walk home; idle'),
    ('gatekeeper', 'shutting', 'talk 0', 'run gate; wait 2s; set_data 3, 1 on closest_creature(90011, 40)');

INSERT INTO fsm_transition (machine, id, from_state, to_state, event, event_param) VALUES
    ('gatekeeper', 1, 'off_duty', 'shutting', 'data', 2),
    ('gatekeeper', 2, 'shutting', 'off_duty', 'done', 0);
