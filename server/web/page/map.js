// The map: its frames, and the pointer and buttons that move it.
import { get } from "./api.js";
import { camera, fit, middle, pan, screenX, screenY, zoom } from "./camera.js";
import { shadeOf } from "./colours.js";
import { byId, el, grouped, render, typed } from "./dom.js";
import { startFeed } from "./feed.js";
import { paint } from "./paint.js";
import { poll } from "./poll.js";
import { on, placeOf, scene, tell, worldNow } from "./scene.js";
/** @import { Mark } from "./paint.js" */
/** @import { MapInfo, Point, Unit } from "./types.js" */

const CLOSE_SCALE = 8;
const REACH_PIXELS = 14;

const canvas = typed("map", HTMLCanvasElement);
const mapChoice = typed("maps", HTMLSelectElement);

/** @type {Mark[]} */
let marks = [];
/** @type {MapInfo[]} */
let maps = [];
let stale = true;
let following = false;
let aimed = false;
let readAgain = () => {};

function moved() {
  stale = aimed = true;
  mapChoice.value = String(camera.map);
  // A crowd is slow to read, and the next reading comes soon enough.
  if (scene.units.size < 1000) readAgain();
}

/** @param {boolean} [wanted] */
export function setFollowing(wanted = !following) {
  following = wanted;
  byId("follow").ariaPressed = String(wanted);
  stale = true;
}

/**
 * @param {number} right
 * @param {number} down
 */
export function panBy(right, down) {
  setFollowing(false);
  pan(right, down);
  moved();
}

/**
 * @param {number} factor
 * @param {Point} [pixel]
 */
export function zoomBy(factor, pixel = middle()) {
  zoom(factor, pixel);
  moved();
}

/** @param {number} [id] */
export function showWholeMap(id = camera.map) {
  setFollowing(false);
  camera.map = id;
  fit(maps.find((map) => map.id === id)?.box ?? [0, 0, 0, 0]);
  moved();
}

/** @param {Unit} unit */
function show(unit) {
  const [across, down] = [screenX(unit) / camera.width, screenY(unit) / camera.height];
  const central = Math.min(across, down) > 0.1 && Math.max(across, down) < 0.9;
  if (unit.map === camera.map && central && camera.scale >= 2) return;
  Object.assign(camera, { map: unit.map, x: unit.x, y: unit.y });
  if (camera.scale < 2) camera.scale = CLOSE_SCALE;
  moved();
}

export function showPlayer() {
  setFollowing(false);
  if (scene.player) show(scene.player);
}

/**
 * You stand by what you select, so all but creatures count as a little farther off.
 * @param {Point} pixel
 * @param {number} reach
 */
function unitNear(pixel, reach) {
  let nearest;
  for (const { unit, x, y } of marks) {
    const distance = Math.hypot(x - pixel.x, y - pixel.y) + (unit.kind === "creature" ? 0 : 4);
    if (distance < reach) [nearest, reach] = [unit, distance];
  }
  return nearest;
}

/** @param {Point} pixel */
function showTip(pixel) {
  const unit = unitNear(pixel, REACH_PIXELS);
  const tip = byId("tip");
  tip.hidden = !unit;
  canvas.classList.toggle("pointing", Boolean(unit));
  if (!unit) return;
  const health = `${grouped(unit.health)} of ${grouped(unit.max_health)}`;
  const facts = unit.kind === "object" ? unit.id : `${unit.ai ?? "player"} · ${health}`;
  tip.replaceChildren(unit.name, el("small", "", facts));
  tip.style.left = `${Math.min(pixel.x + 14, camera.width - 220)}px`;
  tip.style.top = `${Math.min(pixel.y + 14, camera.height - 60)}px`;
}

/** @param {MouseEvent} event */
const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });

function listenToPointers() {
  /** @type {Map<number, Point>} */
  const held = new Map();
  let travelled = 0;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    travelled = held.size > 1 ? Infinity : 0;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [held.get(event.pointerId), pixelOf(event)];
    if (!from) return showTip(to);
    const other = [...held.values()].find((pixel) => pixel !== from);
    const gap = (/** @type {Point} */ a, /** @type {Point} */ b) =>
      Math.hypot(a.x - b.x, a.y - b.y);
    held.set(event.pointerId, to);
    travelled += gap(from, to);
    if (other) zoomBy((gap(to, other) + 1) / (gap(from, other) + 1), other);
    else if (travelled > 4) panBy(to.x - from.x, to.y - from.y);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => held.delete(event.pointerId);
  canvas.onpointerleave = () => (byId("tip").hidden = true);
  canvas.onclick = (event) => {
    const unit = travelled <= 4 && unitNear(pixelOf(event), REACH_PIXELS);
    if (unit) tell("pick", unit.id);
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pixelOf(event));
  };
}

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const arrow = !event.altKey && !event.metaKey && arrows[event.key];
  const unit = event.key === "Enter" && unitNear(middle(), Infinity);
  if (arrow) panBy(arrow[0] * 60, arrow[1] * 60);
  if (unit) tell("pick", unit.id);
  if (arrow || unit) event.preventDefault();
}

/** @param {Mark} mark */
const layerOf = ({ unit }) => Number(unit.kind === "creature");

function makeMarks() {
  marks = [...scene.units.values()]
    .map((unit) => ({ unit, colour: shadeOf(unit).colour, x: screenX(unit), y: screenY(unit) }))
    .sort((a, b) => layerOf(a) - layerOf(b) ||
      Number(a.colour > b.colour) - Number(a.colour < b.colour));
  stale = true;
}

function frame() {
  requestAnimationFrame(frame);
  const pen = canvas.getContext("2d", { alpha: false });
  const moving = scene.connected && !scene.clock.paused && marks.some((mark) => mark.unit.to);
  if (!pen || !(stale || moving)) return;
  stale = false;
  const followed = following && scene.units.get(scene.selected);
  if (followed) ({ x: camera.x, y: camera.y } = placeOf(followed, worldNow()));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  paint(pen, marks);
}

function resize() {
  camera.width = canvas.clientWidth || 1;
  camera.height = canvas.clientHeight || 1;
  canvas.width = camera.width * devicePixelRatio;
  canvas.height = camera.height * devicePixelRatio;
  stale = true;
}

async function readMaps() {
  maps = (await get("world")).maps;
  const names = maps.map(({ id, name, units }) =>
    [String(id), `${name || `Map ${id}`} (${grouped(units)})`]);
  if (document.activeElement === mapChoice) return;
  render(mapChoice, names, () => names.map(([id, name]) => new Option(name, id)));
  mapChoice.value = String(camera.map);
  if (!aimed) showWholeMap(maps.toSorted((a, b) => b.units - a.units)[0]?.id);
}

export function startMap() {
  readAgain = startFeed();
  poll(readMaps, () => 3000);
  resize();
  new ResizeObserver(resize).observe(canvas);
  listenToPointers();
  canvas.onkeydown = hearKey;
  mapChoice.onchange = () => showWholeMap(Number(mapChoice.value));
  byId("zoom-in").onclick = () => zoomBy(1.6);
  byId("zoom-out").onclick = () => zoomBy(1 / 1.6);
  byId("fit").onclick = () => showWholeMap();
  byId("to-me").onclick = showPlayer;
  byId("follow").onclick = () => setFollowing();
  on("show", show);
  on("units", makeMarks);
  on("colours", makeMarks);
  on("selected", makeMarks);
  frame();
}
