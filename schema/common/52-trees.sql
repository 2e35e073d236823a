-- BehaviorTreeAI. See docs/behaviour-trees.md.

CREATE TABLE tree_creature (
    entryorguid INT NOT NULL,
    tree VARCHAR(64) NOT NULL,
    PRIMARY KEY (entryorguid)
) WITHOUT ROWID;

-- Children run in the order of their ids.
CREATE TABLE tree_node (
    tree VARCHAR(64) NOT NULL,
    id INT UNSIGNED NOT NULL, -- from 1
    parent INT UNSIGNED NOT NULL DEFAULT 0, -- 0: the root
    type VARCHAR(32) NOT NULL,
    name VARCHAR(64) NOT NULL DEFAULT '',
    argument TEXT NOT NULL DEFAULT '', -- a condition, actions, a count, a time or a tree's name
    weight SMALLINT UNSIGNED NOT NULL DEFAULT 1, -- under a random_selector
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (tree, id)
) WITHOUT ROWID;
