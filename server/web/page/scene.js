// What the parts of the page share, and how they tell one another of a change.
/** @import { Clock, Happening, Point, Unit } from "./types.js" */

export const scene = {
  connected: false,
  /** @type {Clock} */
  clock: { t: 0, speed: 1, paused: true, reloads: 0 },
  /** @type {Map<string, Unit>} Those in view, as they were at `unitsAt`. */
  units: new Map(),
  unitsAt: 0,
  total: 0,
  /** @type {Map<string, Point[]>} */
  paths: new Map(),
  /** @type {Map<string, {text: string, until: number}>} By speaker. */
  speech: new Map(),
  /** @type {Unit | undefined} */
  player: undefined,
  selected: "",
};

/**
 * @typedef {object} Topics
 * @property {undefined} connected
 * @property {undefined} acted A command has ended.
 * @property {undefined} reloaded
 * @property {undefined} clock
 * @property {undefined} units
 * @property {undefined} colours
 * @property {undefined} selected
 * @property {Unit} show The map should bring it into view.
 * @property {string} pick The user has chosen the unit of that id.
 * @property {Happening} happening
 */

const bus = new EventTarget();

/**
 * @template {keyof Topics} Topic
 * @param {Topic} topic
 * @param {(detail: Topics[Topic]) => void} listener
 */
export function on(topic, listener) {
  bus.addEventListener(topic, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @template {keyof Topics} Topic
 * @param {Topic} topic
 * @param {Topics[Topic]} [detail]
 */
export function tell(topic, detail) {
  bus.dispatchEvent(new CustomEvent(topic, { detail }));
}

let clockReadAt = 0;

/** The world's time, carried on from the last reading for at most a second. */
export function worldNow() {
  const { t, speed, paused } = scene.clock;
  return paused ? t : t + Math.min(performance.now() - clockReadAt, 1000) * speed;
}

/**
 * Readings come in whole ticks, so small differences are eased in: movement would jitter.
 * @param {Clock} reading
 */
export function setClock({ t, speed, paused, reloads }) {
  const error = t - worldNow();
  const eases = !paused && !scene.clock.paused && Math.abs(error) < 200 * speed;
  const reloaded = reloads !== scene.clock.reloads;
  scene.clock = { t: eases ? t - error * 0.85 : t, speed, paused, reloads };
  clockReadAt = performance.now();
  tell("clock");
  if (reloaded) tell("reloaded");
}

/**
 * @param {Unit} unit One of those in view.
 * @param {number} now
 * @returns {Point}
 */
export function placeOf(unit, now) {
  const { to, x, y } = unit;
  if (!to) return unit;
  const done = Math.max(-1, Math.min((now - scene.unitsAt) / (to.t - scene.unitsAt), 1));
  return { x: x + (to.x - x) * done, y: y + (to.y - y) * done };
}

const coreAi =
  /^(Aggressor|Reactor|Passive|Critter|Guard|Pet|Totem|Trigger|Vehicle|NullCreature)AI$|^[^A-Z_]*$/;

/**
 * Whether someone has written its behaviour.
 * @param {Unit} unit
 */
export const isScripted = (unit) => !coreAi.test(unit.ai ?? "");
