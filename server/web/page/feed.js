// Keeps the scene filled with what the camera can see.
import { get, post } from "./api.js";
import { camera, viewBox } from "./camera.js";
import { poll } from "./poll.js";
import { on, scene, setClock, tell } from "./scene.js";
/** @import { Happening, Unit } from "./types.js" */

const MARGIN_PIXELS = 60;
const SPEECH_MS = 6000;
const PATHS_AT_ONCE = 6;
const MOST_PATHS_SHOWN = 300;

let toldView = "";
let shownMap = 0;

async function readUnits() {
  const view = { map: camera.map, box: viewBox(MARGIN_PIXELS).join(",") };
  const answer = await get("units", view);
  if (view.map !== camera.map) return;
  if (shownMap !== view.map && scene.total > 1) {
    tell("happening", { t: answer.t, kind: "view", words: `Now watching map ${view.map}.` });
  }
  shownMap = view.map;
  scene.units = new Map(answer.units.map((/** @type {Unit} */ unit) => [unit.id, unit]));
  scene.unitsAt = answer.t;
  scene.total = answer.total;
  setClock(answer);
  for (const [speaker, { until }] of scene.speech) {
    if (!answer.paused && until < performance.now()) scene.speech.delete(speaker);
  }
  tell("units");
  if (toldView !== JSON.stringify(view)) await post("session/view", view);
  toldView = JSON.stringify(view);
}

/** A whole continent's paths would be noise, so then only the selection's is read. */
async function readPaths() {
  const walkers = [...scene.units.values()].filter((unit) => unit.path);
  const names = walkers
    .filter((unit) => walkers.length <= MOST_PATHS_SHOWN || unit.id === scene.selected)
    .map((unit) => unit.path ?? "")
    .filter((name) => !scene.paths.has(name));
  for (const name of names.slice(0, PATHS_AT_ONCE)) {
    scene.paths.set(name, []);
    scene.paths.set(name, (await get(`paths/${name}`)).nodes);
  }
}

/** @param {Happening} happening */
function hearSpeech({ kind, unit, text }) {
  if ((kind === "say" || kind === "chat") && unit && text && !document.hidden) {
    scene.speech.set(unit, { text, until: performance.now() + SPEECH_MS });
  }
}

/** @returns {() => void} Call it when the camera has moved. */
export function startFeed() {
  on("happening", hearSpeech);
  on("reloaded", () => scene.paths.clear());
  on("connected", () => {
    toldView = "";
    scene.paths.clear();
  });
  poll(readPaths, () => 100);
  // Movement is carried on between readings, so a crowd can be read less often.
  return poll(readUnits, () => 100 + scene.units.size / 10);
}
