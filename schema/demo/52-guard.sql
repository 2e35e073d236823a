-- BehaviorTreeAI: the guard. The root is reactive, so an earlier branch that becomes possible halts
-- a later one at once. The fighting is a tree of its own, which any other tree can use by name.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, exp, faction, unit_class, type, AIName)
VALUES (90003, 'Camp Guard', 80, 80, 2, 14, 1, 7, 'BehaviorTreeAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES (90003, 90003, 0, 7000, 3000);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (90003, 0, 0, 12, 100, 'They do not pay me enough for this!');

INSERT INTO sim_spell (id, name, cast_ms, harmful, damage, school, max_range, cooldown_ms)
VALUES (90003, 'Thrown Torch', 1500, 1, 40, 4, 30, 8000);

INSERT INTO waypoint_data (id, point, position_x, position_y) VALUES
    (90003, 1, 7012, 3000), (90003, 2, 7012, 3012), (90003, 3, 7000, 3012), (90003, 4, 7000, 3000);

INSERT INTO brain_variable (entryorguid, name) VALUES (90003, 'corner');

INSERT INTO tree_creature (entryorguid, tree) VALUES (90003, 'camp_guard');

INSERT INTO tree_node (tree, id, parent, type, name, argument) VALUES
    ('camp_guard',  1, 0, 'reactive_selector', 'guard',       ''),
    ('camp_guard',  2, 1, 'sequence',          'survive',     ''),
    ('camp_guard',  3, 2, 'condition',         'low_health',  'victim and health_pct < 25'),
    ('camp_guard',  4, 2, 'once',              '',            ''),
    ('camp_guard',  5, 4, 'action',            'complain',    'talk 0'),
    ('camp_guard',  6, 2, 'action',            'flee',        'flee victim, 20'),
    ('camp_guard',  7, 1, 'subtree',           'fight',       'torch_fighter'),
    ('camp_guard',  8, 1, 'sequence',          'patrol',      ''),
    ('camp_guard',  9, 8, 'action',            'walk',        'walk waypoint(90003, corner)'),
    ('camp_guard', 10, 8, 'action',            'look_around', 'wait 2s; corner = (corner + 1) % 4'),

    ('torch_fighter', 1, 0, 'reactive_sequence', '',            ''),
    ('torch_fighter', 2, 1, 'condition',         'has_target',  'victim'),
    ('torch_fighter', 3, 1, 'selector',          '',            ''),
    ('torch_fighter', 4, 3, 'sequence',          '',            ''),
    ('torch_fighter', 5, 4, 'condition',         'spell_ready', 'spell_ready(90003)'),
    ('torch_fighter', 6, 4, 'action',            'cast',        'cast 90003 on victim'),
    ('torch_fighter', 7, 3, 'sequence',          '',            ''),
    ('torch_fighter', 8, 7, 'condition',         'in_range',    'in_melee_range(victim)'),
    ('torch_fighter', 9, 7, 'action',            'melee',       'melee'),
    ('torch_fighter', 10, 3, 'action',           'chase',       'chase victim');
