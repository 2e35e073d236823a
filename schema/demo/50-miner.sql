-- StateMachineAI: the miner. A state's on_execute runs over and over while he is in it, and a walk
-- to where he already stands takes no time. The scenes of the table-driven brains stand along
-- y = 3000.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName)
VALUES (90001, 'Miner', 10, 10, 35, 1, 7, 'StateMachineAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (90001, 90001, 0, 6000, 3000);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (90001, 0, 0, 12, 100, 'That seam will not dig itself.'),
    (90001, 1, 0, 12, 100, 'Enough rock for now.'),
    (90001, 2, 0, 12, 100, 'These pockets need emptying.'),
    (90001, 3, 0, 12, 100, 'Count it twice, clerk. Good day.'),
    (90001, 4, 0, 12, 100, 'A man with savings may put his feet up.'),
    (90001, 5, 0, 12, 100, 'Rested, and the rent has eaten it all.'),
    (90001, 6, 0, 12, 100, 'My throat is more dust than throat.'),
    (90001, 7, 0, 12, 100, 'That washed it down.');

INSERT INTO brain_place (name, position_x, position_y) VALUES
    ('mine', 6000, 3000), ('bank', 6020, 3000), ('cabin', 6020, 3015), ('saloon', 6000, 3015);

INSERT INTO brain_variable (entryorguid, name, value) VALUES
    (90001, 'nuggets', 0), (90001, 'gold', 0), (90001, 'stamina', 20), (90001, 'thirst', 0);

INSERT INTO fsm_creature (entryorguid, machine) VALUES (90001, 'miner');

INSERT INTO fsm_machine (name, initial, on_execute) VALUES ('miner', 'mine', 'wait 4s; thirst += 1');

INSERT INTO fsm_state (machine, name, on_enter, on_execute, on_exit) VALUES
    ('miner', 'mine',   'talk 0', 'walk mine; wait 3s; nuggets += 6; stamina -= 3',       'talk 1'),
    ('miner', 'bank',   'talk 2', 'walk bank; wait 2s; gold += nuggets; nuggets = 0',     'talk 3'),
    ('miner', 'home',   'talk 4', 'walk cabin; wait 3s; stamina = min(stamina + 3, 20)',  'talk 5'),
    ('miner', 'saloon', 'talk 6', 'walk saloon; wait 5s; thirst = 0',                     'talk 7');

INSERT INTO fsm_transition (machine, id, from_state, to_state, priority, event, guard, actions) VALUES
    ('miner', 1, 'mine',   'bank',   1, '',     'nuggets >= 20', ''),
    ('miner', 2, 'mine',   'saloon', 0, '',     'thirst >= 20',  ''),
    ('miner', 3, 'bank',   'home',   1, 'done', 'gold >= 20',    ''),
    ('miner', 4, 'bank',   'mine',   0, 'done', '',              ''),
    ('miner', 5, 'home',   'mine',   0, '',     'stamina >= 20', 'gold = 0'),
    ('miner', 6, 'saloon', 'mine',   0, 'done', '',              '');
