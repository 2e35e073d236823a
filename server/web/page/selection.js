// Keeps the page's selection and the session's the same, whichever changes.
import { get } from "./api.js";
import { runWithoutFail } from "./console.js";
import { byId, setText } from "./dom.js";
import { poll } from "./poll.js";
import { on, scene, tell } from "./scene.js";
/** @import { Unit } from "./types.js" */

/** As far as a console sees. */
const SIGHT_YARDS = 60;

let sessionSelection = "";
let changesBegun = 0;
let changesEnded = 0;

/** @param {string} id */
function select(id) {
  if (id === scene.selected) return;
  scene.selected = id;
  tell("selected");
}

/**
 * @param {Unit} a
 * @param {Unit} b
 */
const apart = (a, b) =>
  a.map === b.map ? Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) : Infinity;

/** @param {Unit} unit */
function selectCommand(unit) {
  if (unit.kind === "player") return `.select player ${unit.name}`;
  if (unit.kind === "object") return unit.guid ? `.select object ${unit.guid}` : ".select none";
  if (unit.guid) return `.select ${unit.guid}`;
  return `.select entry ${unit.entry} ${unit.x} ${unit.y} ${unit.z}`;
}

/**
 * Commands need you near their target. A GM disturbs nobody, so a GM is taken there.
 * @param {string} id
 * @returns {Promise<string[]>} The commands that bring the session into line.
 */
async function pick(id) {
  /** @type {Unit} */
  const unit = await get(`units/${id}`);
  select(id);
  tell("show", unit);
  const { player } = await get("session");
  const go = `.go xyz ${unit.x} ${(unit.y + 4).toFixed(2)} ${unit.z} ${unit.map}`;
  return [...(player.gm && apart(player, unit) > SIGHT_YARDS ? [go] : []), selectCommand(unit)];
}

/**
 * Counts the page's own changes, so that a reading from before one cannot undo it.
 * @param {Promise<string[]>} commands
 */
function change(commands) {
  changesBegun++;
  runWithoutFail(commands).finally(() => changesEnded++);
}

export function selectNothing() {
  if (!scene.selected) return;
  select("");
  change(Promise.resolve([".select none"]));
}

async function readSession() {
  const endedBefore = changesEnded;
  /** @type {{player: Unit, selection?: Unit}} */
  const { player, selection } = await get("session");
  const jumped = scene.player && apart(scene.player, player) > SIGHT_YARDS;
  const changed = selection && selection.id !== sessionSelection;
  scene.player = player;
  sessionSelection = selection?.id ?? "";
  const mode = player.state === "dead" ? "dead" : player.gm ? "in GM mode" : "seen by creatures";
  setText(byId("you"), `${player.name}, ${mode}`);
  if (changesBegun !== endedBefore) return;
  if (changed && selection.id !== scene.selected) {
    select(selection.id);
    tell("show", selection);
  } else if (jumped) {
    tell("show", player);
  }
}

export function startSelection() {
  poll(readSession, () => 500);
  on("connected", () => {
    // It may be a new session, which has selected nothing.
    scene.player = undefined;
    if (scene.selected) change(pick(scene.selected));
  });
  on("pick", (id) => change(pick(id)));
  byId("drop").onclick = selectNothing;
}
