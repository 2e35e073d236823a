// The shapes of docs/protocol.md.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {[number, number, number, number]} Box */
/** @typedef {{t: number, speed: number, paused: boolean, reloads: number}} Clock */

/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {"creature" | "player" | "object"} kind
 * @property {number} guid
 * @property {number} entry
 * @property {number} map
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {number} facing
 * @property {number} faction
 * @property {"hostile" | "neutral" | "friendly"} attitude
 * @property {"peace" | "combat" | "evading" | "dead"} state
 * @property {number} health
 * @property {number} max_health
 * @property {string} [ai]
 * @property {boolean} [gm]
 * @property {string} [victim]
 * @property {string} [path]
 * @property {Point & {t: number}} [to]
 */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} id
 * @property {number} entryorguid
 * @property {number} source_type
 * @property {string} meaning
 * @property {string} [comment]
 * @property {string} reason
 * @property {string} why
 * @property {number} [fired_at]
 */

/**
 * @typedef {{name: string, kind: string, detail: string, parent?: number, active: boolean}} Part
 * @typedef {{from: number, to: number, label: string}} Edge
 * @typedef {{name: string, nests: boolean, nodes: Part[], edges: Edge[], plan: number[]}} Outline
 */

/**
 * @typedef {object} Inside
 * @property {number} level
 * @property {number} mana
 * @property {number} max_mana
 * @property {string} motion
 * @property {{id: string, name: string, threat: number, state: string}[]} threat
 * @property {{spell: number, name: string, stacks: number, ends_at?: number}[]} auras
 * @property {string} [choice]
 * @property {string} [mind]
 * @property {number} [phase]
 * @property {string[]} [notes]
 * @property {Row[]} [rows]
 * @property {Outline} [outline]
 */
/** @typedef {Unit & Inside} Detail */

/**
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} severity
 * @property {string} table
 * @property {string} row
 * @property {string} message
 * @property {string} effect
 * @property {string} mend
 */

/**
 * @typedef {object} Happening An event of the stream.
 * @property {number} t
 * @property {string} kind
 * @property {string} [unit] An announcement has none.
 * @property {string} [words]
 * @property {string} [text]
 * @property {number} [id]
 * @property {number} [entryorguid]
 * @property {number} [source_type]
 */

/** @typedef {{id: number, name?: string, units: number, box?: Box}} MapInfo */
/** @typedef {{name: string, usage: string, help: string}} CommandInfo */

export {};
