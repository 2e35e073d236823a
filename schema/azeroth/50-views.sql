-- The rows that each SmartAI spawn runs: those of its guid if it has any, else those of its entry.
CREATE VIEW smartai_extra AS
SELECT c.guid, t.entry, s.id, s.link, s.event_type, s.action_type, s.target_type
FROM creature AS c
JOIN creature_template AS t ON t.entry = c.id1 AND t.AIName = 'SmartAI'
JOIN smart_scripts AS s ON s.source_type = 0 AND s.entryorguid = CASE
    WHEN EXISTS (SELECT 1 FROM smart_scripts WHERE entryorguid = -c.guid AND source_type = 0)
    THEN -c.guid ELSE t.entry END
ORDER BY c.guid, s.id, s.link;
