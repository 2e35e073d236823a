// Draws one frame of the map.
import { camera, screenX, screenY, viewBox } from "./camera.js";
import { palette } from "./colours.js";
import { paintLabels, paintSpeech } from "./labels.js";
import { placeOf, scene, worldNow } from "./scene.js";
/** @import { Point, Unit } from "./types.js" */

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Point & {unit: Unit, colour: string}} Mark A unit, and where it is on the screen. */

const TURN = 2 * Math.PI;

/** With more than this in view, units are drawn plainly. */
const CROWD = 800;

/** @param {Pen} pen */
function paintGrid(pen) {
  const rough = 90 / camera.scale;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const [x0, y0, x1, y1] = viewBox(0);
  pen.fillStyle = palette.ground;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.font = "10px Inter, system-ui, sans-serif";
  pen.textAlign = "left";
  for (let x = Math.ceil(x0 / step) * step; x <= x1; x += step) {
    const down = Math.round(screenY({ x, y: 0 }));
    pen.fillStyle = palette.grid;
    pen.fillRect(0, down, camera.width, 1);
    pen.fillStyle = palette.faint;
    if (down < camera.height - 16) pen.fillText(`x ${x}`, 4, down - 3);
  }
  for (let y = Math.ceil(y0 / step) * step; y <= y1; y += step) {
    const across = Math.round(screenX({ x: 0, y }));
    pen.fillStyle = palette.grid;
    pen.fillRect(across, 0, 1, camera.height);
    pen.fillStyle = palette.faint;
    pen.fillText(`y ${y}`, across + 4, camera.height - 5);
  }
}

/**
 * @param {Pen} pen
 * @param {Point[]} pixels
 */
function strokeLine(pen, pixels) {
  pen.beginPath();
  for (const { x, y } of pixels) pen.lineTo(x, y);
  pen.stroke();
}

/** @param {Point} place */
const toScreen = (place) => ({ x: screenX(place), y: screenY(place) });

/**
 * @param {Pen} pen
 * @param {Mark[]} marks
 */
function paintPaths(pen, marks) {
  const chosen = scene.units.get(scene.selected)?.path;
  for (const name of new Set(marks.map((mark) => mark.unit.path))) {
    const pixels = scene.paths.get(name ?? "")?.map(toScreen) ?? [];
    pen.strokeStyle = pen.fillStyle = name === chosen ? palette.accent : palette.faint;
    pen.globalAlpha = name === chosen ? 0.9 : 0.35;
    pen.lineWidth = name === chosen ? 1.5 : 1;
    strokeLine(pen, pixels);
    if (camera.scale > 2) for (const { x, y } of pixels) pen.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
  pen.globalAlpha = 1;
}

/**
 * Lines to victims, and to where the selection is walking.
 * @param {Pen} pen
 * @param {Mark[]} marks
 * @param {number} now
 */
function paintAims(pen, marks, now) {
  pen.lineWidth = marks.length > CROWD ? 1 : 1.5;
  for (const mark of marks) {
    const victim = mark.unit.victim && scene.units.get(mark.unit.victim);
    if (victim) {
      pen.strokeStyle = palette.danger;
      strokeLine(pen, [mark, toScreen(placeOf(victim, now))]);
    } else if (mark.unit.to && mark.unit.id === scene.selected) {
      pen.strokeStyle = palette.accent;
      pen.setLineDash([3, 4]);
      strokeLine(pen, [toScreen(mark.unit.to), mark]);
      pen.setLineDash([]);
    }
  }
}

/**
 * A drop whose point is the way that it faces, or a diamond for a game object.
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {number} radius
 */
function paintBody(pen, { unit, x, y, colour }, radius) {
  const ahead = -unit.facing - TURN / 4;
  pen.beginPath();
  if (unit.kind === "object") {
    for (const [right, down] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
      pen.lineTo(x + right * radius, y + down * radius);
    }
  } else {
    pen.arc(x, y, radius, ahead + 0.85, ahead - 0.85 + TURN);
    pen.lineTo(x + Math.cos(ahead) * radius * 1.55, y + Math.sin(ahead) * radius * 1.55);
  }
  pen.closePath();
  pen.fillStyle = unit.state === "dead" ? palette.ground : colour;
  pen.strokeStyle = unit.state === "dead" ? palette.faint : palette.ground;
  pen.fill();
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {number} radius
 */
function paintHealth(pen, { unit, x, y }, radius) {
  const share = unit.health / unit.max_health;
  if (unit.state === "dead" || !(share < 1 || unit.state === "combat")) return;
  const width = radius * 4;
  pen.fillStyle = palette.line;
  pen.fillRect(x - width / 2, y - radius * 1.6 - 4, width, 3);
  pen.fillStyle = share > 0.5 ? palette.good : share > 0.25 ? palette.speech : palette.danger;
  pen.fillRect(x - width / 2, y - radius * 1.6 - 4, width * share, 3);
}

/**
 * @param {Pen} pen
 * @param {Mark[]} marks Those of a colour are together, as a change of colour is slow.
 * @param {number} radius
 */
function paintCrowd(pen, marks, radius) {
  const size = Math.round(radius * 1.5);
  let last = "";
  for (const { x, y, colour } of marks) {
    if (colour !== last) pen.fillStyle = last = colour;
    pen.fillRect(x - size / 2, y - size / 2, size, size);
  }
}

/**
 * @param {Pen} pen
 * @param {Mark} mark
 * @param {number} radius
 */
function paintRing(pen, { x, y }, radius) {
  pen.strokeStyle = palette.ink;
  pen.beginPath();
  pen.arc(x, y, radius + 5, 0, TURN);
  pen.stroke();
}

/**
 * Moves the marks to where their units are now, and draws them.
 * @param {Pen} pen
 * @param {Mark[]} marks
 */
export function paint(pen, marks) {
  const now = worldNow();
  for (const mark of marks) {
    const place = placeOf(mark.unit, now);
    mark.x = screenX(place);
    mark.y = screenY(place);
  }
  const crowded = marks.length > CROWD;
  const radius = Math.max(crowded ? 2 : marks.length > 100 ? 3.5 : 5.5,
    Math.min(camera.scale * 0.8, crowded ? 4 : 9));
  paintGrid(pen);
  paintPaths(pen, marks);
  paintAims(pen, marks, now);
  pen.lineWidth = 1.25;
  if (crowded) paintCrowd(pen, marks, radius);
  else for (const mark of marks) paintBody(pen, mark, radius);
  const selected = marks.find((mark) => mark.unit.id === scene.selected);
  if (selected) paintRing(pen, selected, radius);
  for (const mark of marks) paintHealth(pen, mark, radius);
  paintLabels(pen, marks, radius, crowded);
  paintSpeech(pen, marks, radius, crowded);
}
