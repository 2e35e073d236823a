-- RuleAI. See docs/rules.md.

CREATE TABLE rule_creature (
    entryorguid INT NOT NULL,
    judge VARCHAR(64) NOT NULL,
    runner VARCHAR(64) NOT NULL,
    PRIMARY KEY (entryorguid)
) WITHOUT ROWID;

-- The first row whose guard holds, by id, gives the code.
CREATE TABLE rule_judge (
    judge VARCHAR(64) NOT NULL,
    id INT UNSIGNED NOT NULL,
    guard TEXT NOT NULL DEFAULT '', -- '': always
    code VARCHAR(64) NOT NULL,
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (judge, id)
) WITHOUT ROWID;

CREATE TABLE rule_runner (
    runner VARCHAR(64) NOT NULL,
    code VARCHAR(64) NOT NULL,
    actions TEXT NOT NULL DEFAULT '',
    pause_ms INT UNSIGNED NOT NULL DEFAULT 0, -- between two runs, while the code stays the same
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (runner, code)
) WITHOUT ROWID;
