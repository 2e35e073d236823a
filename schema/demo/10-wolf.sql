-- Choosing an AI. The wolf has no ScriptName and no AIName, so the weights of the core AIs decide.
-- Its faction has enemies, which makes it an AggressorAI, but players are not among them.
--
-- To make it hunt players:  UPDATE creature_template SET ScriptName = 'npc_prowler' WHERE entry = 299;
-- Or only one of the two:   UPDATE creature SET ScriptName = 'npc_prowler' WHERE guid = 1;

INSERT INTO creature_template (entry, name, minlevel, maxlevel, faction, unit_class, type, MovementType)
VALUES (299, 'Young Wolf', 1, 1, 32, 1, 1, 1);

INSERT INTO creature_template_locale (entry, locale, Name) VALUES
    (299, 'deDE', 'Junger Wolf'),
    (299, 'zhCN', '幼狼');

-- MovementType 1 wanders within wander_distance of the spawn point.
INSERT INTO creature (guid, id, map, position_x, position_y, MovementType, wander_distance) VALUES
    (1, 299, 0, 500, 1000, 1, 4),
    (2, 299, 0, 530, 1000, 1, 4);
