// Names and speech on the map, placed so that they do not cover one another.
import { camera } from "./camera.js";
import { palette } from "./colours.js";
import { isScripted, scene } from "./scene.js";
/** @import { Mark, Pen } from "./paint.js" */
/** @import { Box, Unit } from "./types.js" */

const FEW = 25;
const ALWAYS_NAMED = 3;
const MOST_LABELS = 80;
const MOST_BUBBLES = 6;
const BUBBLE_WIDTH = 220;
const LINE_HEIGHT = 15;

/** @type {Map<string, number>} */
const widths = new Map();

/** @type {WeakMap<Mark[], Mark[]>} */
const rankings = new WeakMap();

/** @param {Unit} unit */
function importance(unit) {
  if (unit.id === scene.selected) return ALWAYS_NAMED + 1;
  if (unit.kind === "player") return ALWAYS_NAMED;
  return unit.state === "combat" ? 2 : Number(isScripted(unit));
}

/**
 * Takes the room, unless some of it is taken or off the screen.
 * @param {Box[]} taken
 * @param {Box} box
 */
function claim(taken, box) {
  const [left, top, right, bottom] = box;
  if (left < 0 || top < 0 || right > camera.width || bottom > camera.height) return false;
  if (taken.some((it) => it[0] < right && it[2] > left && it[1] < bottom && it[3] > top)) {
    return false;
  }
  taken.push(box);
  return true;
}

/**
 * The most important first. Among more than a few, one of each name is enough.
 * @param {Mark[]} marks
 * @param {boolean} crowded
 */
function worthNaming(marks, crowded) {
  const named = new Set();
  const ranked = rankings.get(marks) ?? marks
    .map((mark) => ({ mark, rank: importance(mark.unit) }))
    .filter(({ rank }) => !crowded || rank >= ALWAYS_NAMED)
    .sort((a, b) => b.rank - a.rank || a.mark.unit.guid - b.mark.unit.guid)
    .map(({ mark }) => mark)
    .filter(({ unit }) => marks.length <= FEW || (!named.has(unit.name) && named.add(unit.name)))
    .slice(0, MOST_LABELS);
  rankings.set(marks, ranked);
  return ranked;
}

/**
 * @param {Pen} pen
 * @param {Mark[]} marks
 * @param {number} radius
 * @param {boolean} crowded
 */
export function paintLabels(pen, marks, radius, crowded) {
  /** @type {Box[]} */
  const taken = [];
  pen.font = "11px Inter, system-ui, sans-serif";
  pen.textAlign = "center";
  pen.strokeStyle = palette.ground;
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  for (const { unit, x, y } of worthNaming(marks, crowded)) {
    const name = unit.id === scene.player?.id ? "You" : unit.name.slice(0, 40);
    const half = widths.get(name) ?? pen.measureText(name).width / 2 + 3;
    widths.set(name, half);
    const gap = radius + 6;
    const spots = [[x + gap + half, y], [x - gap - half, y], [x, y + gap + 6]];
    const clear = spots.filter(([across, down]) => !crowded && !marks.some((other) =>
      Math.abs(other.x - across) < half + radius && Math.abs(other.y - down) < 5 + radius));
    const spot = (importance(unit) >= ALWAYS_NAMED ? [...clear, ...spots] : clear)
      .find(([across, down]) => claim(taken, [across - half, down - 7, across + half, down + 7]));
    if (!spot) continue;
    pen.fillStyle = importance(unit) > 0 ? palette.ink : palette.faint;
    pen.strokeText(name, spot[0], spot[1] + 4);
    pen.fillText(name, spot[0], spot[1] + 4);
  }
}

/**
 * At most four lines. Text without spaces, such as Chinese, is broken anywhere.
 * @param {Pen} pen
 * @param {string} text
 */
function wrap(pen, text) {
  const lines = [""];
  for (const word of text.slice(0, 300).match(/[!-\u052f]{1,24}\s*|\S\s*/gu) ?? []) {
    if (pen.measureText(lines.at(-1) + word).width > BUBBLE_WIDTH) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.length > 4 ? [...lines.slice(0, 3), `${lines[3]}…`] : lines;
}

/**
 * @param {Pen} pen
 * @param {Mark[]} marks
 * @param {number} radius
 * @param {boolean} crowded Then only the selection is heard.
 */
export function paintSpeech(pen, marks, radius, crowded) {
  if (scene.speech.size === 0) return;
  /** @type {Box[]} */
  const taken = [];
  pen.font = "12px Inter, system-ui, sans-serif";
  pen.textAlign = "left";
  pen.lineWidth = 1;
  pen.strokeStyle = palette.speech;
  const speakers = marks.filter(({ unit }) =>
    (!crowded || unit.id === scene.selected) && scene.speech.has(unit.id));
  for (const { unit, x, y } of speakers.slice(0, MOST_BUBBLES)) {
    const lines = wrap(pen, scene.speech.get(unit.id)?.text ?? "");
    const width = Math.max(...lines.map((line) => pen.measureText(line).width)) + 16;
    const height = lines.length * LINE_HEIGHT + 10;
    const left = Math.max(2, Math.min(x - width / 2, camera.width - width - 2));
    const gap = radius * 1.6 + 16;
    const top = [y - gap - height, y + gap]
      .find((down) => claim(taken, [left, down, left + width, down + height]));
    if (top === undefined || x < 0 || x > camera.width) continue;
    pen.fillStyle = palette.panel;
    pen.beginPath();
    pen.roundRect(left, top, width, height, 7);
    pen.fill();
    pen.moveTo(x, y + Math.sign(top - y) * gap);
    pen.lineTo(x, y + Math.sign(top - y) * (gap - 10));
    pen.stroke();
    pen.fillStyle = palette.ink;
    lines.forEach((line, i) => pen.fillText(line, left + 8, top + 17 + i * LINE_HEIGHT));
  }
}
