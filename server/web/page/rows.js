// A creature's rows in English, each with why it did or did not fire.
import { byId, clockText, el, render, setText } from "./dom.js";
import { scene } from "./scene.js";
/** @import { Happening, Row } from "./types.js" */

const LIT_MS = 5000;
const SOURCE_LIST = 9;

const section = byId("rows");

/** @type {Map<string, number>} When the page heard that each row fired. */
const heard = new Map();

/** @param {Row | Happening} row */
const keyOf = (row) => `${row.source_type}:${row.entryorguid}:${row.id}`;

/** @param {Happening} happening A row of the selection. */
export function lightRow(happening) {
  heard.set(keyOf(happening), performance.now());
}

export function forgetLights() {
  heard.clear();
}

/**
 * A paused world keeps its latest rows lit.
 * @param {Row} row
 */
function isLit(row) {
  const { t, paused, speed } = scene.clock;
  const age = t - (row.fired_at ?? -Infinity);
  if (paused) return age < 1000;
  return age < LIT_MS * Math.min(speed, 1) ||
    performance.now() - (heard.get(keyOf(row)) ?? -Infinity) < LIT_MS;
}

/** @param {Row} row */
function headingOf({ source_type, entryorguid, name }) {
  if (source_type === SOURCE_LIST) return `Timed list ${entryorguid}`;
  return entryorguid ? "Rows" : `${name.split(" ")[0]}s`;
}

/** @param {Row} row */
function itemOf(row) {
  const item = el("li", "", el("b", "", String(row.id)), el("p", "", row.meaning),
    el("small", ""));
  item.classList.toggle("sentence", row.entryorguid !== 0);
  item.title = row.comment || row.name;
  item.dataset.row = row.name;
  return item;
}

/** @param {Row[]} rows */
function build(rows) {
  /** @type {HTMLElement[]} */
  const parts = [];
  rows.forEach((row, i) => {
    if (i === 0 || headingOf(row) !== headingOf(rows[i - 1])) {
      parts.push(el("h3", "", headingOf(row)), el("ol", ""));
    }
    parts.at(-1)?.append(itemOf(row));
  });
  return parts;
}

/** @param {Row} row */
function answerOf({ fired_at, reason, why }) {
  const fired = fired_at === undefined ? "" : `fired ${clockText(fired_at)}`;
  const cause = [reason === "fired" ? "" : reason, why].filter(Boolean).join(": ");
  return [fired, cause].filter(Boolean).join(" · ");
}

/** @param {Row[]} rows */
export function showRows(rows) {
  render(section, rows.map((row) => [row.name, row.meaning, row.comment]), () => build(rows));
  let newlyLit;
  for (const [i, item] of section.querySelectorAll("li").entries()) {
    if (isLit(rows[i]) && !item.classList.contains("lit")) newlyLit = item;
    item.classList.toggle("lit", isLit(rows[i]));
    item.classList.toggle("fired", rows[i].fired_at !== undefined);
    item.classList.toggle("rejected", rows[i].reason.startsWith("rejected"));
    setText(item.children[2], answerOf(rows[i]));
  }
  // It does not pull the panel from under someone who is reading it.
  const isRead = byId("inspector").matches(":hover, :focus-within");
  if (!isRead && heard.size > 0) newlyLit?.scrollIntoView({ block: "nearest" });
}
