-- RuleAI: a flock of sheep. The judge says what the matter is, and the runner what to do about it.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName)
VALUES (90006, 'Sheep', 3, 3, 7, 1, 1, 'RuleAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES
    (90006, 90006, 0, 7500, 3000),
    (90007, 90006, 0, 7504, 3002),
    (90008, 90006, 0, 7497, 3004),
    (90009, 90006, 0, 7502, 2996),
    (90010, 90006, 0, 7496, 2997);

INSERT INTO brain_tag (tag, kind, entry) VALUES ('predator', 'creature', 299), ('predator', 'player', 0);

INSERT INTO brain_sensor (name, tag, radius) VALUES ('danger', 'predator', 10);

INSERT INTO rule_creature (entryorguid, judge, runner) VALUES (90006, 'timid', 'sheep');

INSERT INTO rule_judge (judge, id, guard, code) VALUES
    ('timid', 1, 'danger', 'flee'),
    ('timid', 2, 'count(kin, 8) == 0 and nearest(kin, 100)', 'regroup'),
    ('timid', 3, '', 'graze');

INSERT INTO rule_runner (runner, code, actions) VALUES
    ('sheep', 'flee',    'flee danger, 12'),
    ('sheep', 'regroup', 'walk middle(kin, 100); wait 1s'),
    ('sheep', 'graze',   'wait random(4s, 9s); walk around(home, 5)');
