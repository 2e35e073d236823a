-- GoapAI: two creatures that are told what to want, and work out the steps themselves.

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, AIName)
VALUES
    (90004, 'Sentry', 20, 20, 35, 1, 7, 'GoapAI'),
    (90005, 'Gatherer', 10, 10, 35, 1, 7, 'GoapAI');

INSERT INTO creature (guid, id, map, position_x, position_y) VALUES
    (90004, 90004, 0, 6000, 4000),
    (90005, 90005, 0, 6500, 4000);

INSERT INTO gameobject_template (entry, type, name) VALUES
    (90040, 5, 'Guard Post'),
    (90041, 5, 'Healing Orb'),
    (90050, 5, 'Windfall Apple'),
    (90051, 5, 'Windfall Pear');

INSERT INTO gameobject (guid, id, map, position_x, position_y, spawntimesecs) VALUES
    (90040, 90040, 0, 6006, 4000, 0),
    (90041, 90040, 0, 5985, 4000, 0),
    (90042, 90041, 0, 6006, 4008, 60),
    (90043, 90041, 0, 5988, 3994, 60),
    (90050, 90050, 0, 6525, 4005, 20),
    (90051, 90051, 0, 6518, 3996, 20);

INSERT INTO brain_tag (tag, kind, entry) VALUES
    ('post', 'object', 90040),
    ('orb', 'object', 90041),
    ('apple', 'object', 90050),
    ('pear', 'object', 90051);

INSERT INTO creature_text (CreatureID, GroupID, ID, Type, Probability, Text) VALUES
    (90004, 0, 0, 12, 100, 'All quiet at this post.'),
    (90005, 0, 0, 12, 100, 'An apple for the shelf.'),
    (90005, 1, 0, 12, 100, 'A pear for the pot.');

INSERT INTO goap_creature (entryorguid, role) VALUES (90004, 'sentry'), (90005, 'gatherer');

-- The sentry. Standing guard wears it out, and orbs restore it.

INSERT INTO brain_variable (entryorguid, name, value) VALUES (90004, 'hp', 10);

INSERT INTO goap_fact (role, name, true_if, comment) VALUES
    ('sentry', 'enough_hp', 'hp > 5', ''),
    ('sentry', 'watch_kept', '0', 'Never stays true, so the goal comes round again');

INSERT INTO goap_goal (role, name, wants) VALUES ('sentry', 'keep_watch', 'watch_kept');

INSERT INTO goap_action (role, name, needs, gives, target, within, duration_ms, effect) VALUES
    ('sentry', 'stand_guard', 'enough_hp', 'watch_kept', 'nearest(post, 50)', 1, 3000, 'hp -= 5; talk 0'),
    ('sentry', 'get_hp',      '',          'enough_hp',  'nearest(orb, 50)',  1,    0, 'remove target; hp += 5');

-- The gatherer. Each goal's own plan has a go_home; the merge group lets one walk serve both.

INSERT INTO goap_fact (role, name, forget_ms) VALUES
    ('gatherer', 'away', 0),
    ('gatherer', 'has_apple', 0),
    ('gatherer', 'has_pear', 0),
    ('gatherer', 'apple_stored', 30000),
    ('gatherer', 'pear_stored', 30000);

INSERT INTO goap_goal (role, name, wants) VALUES
    ('gatherer', 'bring_apple', 'apple_stored'),
    ('gatherer', 'bring_pear', 'pear_stored');

INSERT INTO goap_action
    (role, name, needs, gives, plus_distance, target, within, duration_ms, effect, merge_group)
VALUES
    ('gatherer', 'pick_apple',  '',                    'has_apple, away',             1, 'nearest(apple, 60)', 1,    1000, 'remove target', ''),
    ('gatherer', 'pick_pear',   '',                    'has_pear, away',              1, 'nearest(pear, 60)',  1,    1000, 'remove target', ''),
    ('gatherer', 'go_home',     'away',                'not away',                    1, 'home',               0,    0,    '',              'way_home'),
    ('gatherer', 'store_apple', 'has_apple, not away', 'apple_stored, not has_apple', 0, '',                   NULL, 0,    'talk 0',        ''),
    ('gatherer', 'store_pear',  'has_pear, not away',  'pear_stored, not has_pear',   0, '',                   NULL, 0,    'talk 1',        '');
