// What is in view, in words: the map's legend, and a list to pick from.
import { shadeOf } from "./colours.js";
import { byId, dot, el, grouped, render, setText } from "./dom.js";
import { isScripted, on, scene, tell } from "./scene.js";
/** @import { Unit } from "./types.js" */

const MOST_SHADES = 6;
const MOST_LISTED = 100;

/**
 * One unit for each key, with how many there are.
 * @param {(unit: Unit) => unknown} keyOf
 */
function tally(keyOf) {
  /** @type {Map<unknown, {unit: Unit, count: number}>} */
  const groups = new Map();
  for (const unit of scene.units.values()) {
    if (unit.kind === "player") continue;
    const key = keyOf(unit);
    const group = groups.get(key) ?? { unit, count: 0 };
    groups.set(key, group);
    group.count++;
  }
  return [...groups.values()];
}

function showLegend() {
  const entries = tally(shadeOf)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_SHADES)
    .map(({ unit, count }) => ({ ...shadeOf(unit), count }));
  render(byId("legend"), entries, () =>
    entries.map(({ colour, label, count }) =>
      el("li", "", dot(colour), label, el("small", "", grouped(count)))));
}

/** @param {{unit: Unit, count: number}} group */
function rosterItem({ unit, count }) {
  const button = el("button", "", dot(shadeOf(unit).colour), unit.name,
    el("small", "", count > 1 ? `× ${grouped(count)}` : ""),
    el("span", isScripted(unit) ? "tag scripted" : "tag", unit.ai ?? ""));
  button.onclick = () => tell("pick", unit.id);
  return el("li", "", button);
}

const byName = new Intl.Collator().compare;

function showRoster() {
  const list = byId("roster");
  const sampled = scene.total > scene.units.size ? `, ${grouped(scene.units.size)} drawn` : "";
  setText(byId("census"), grouped(scene.total) + sampled);
  // It holds still under the keyboard.
  if (scene.selected || list.querySelector(":focus-visible")) return;
  const groups = tally((unit) => `${unit.name} ${unit.ai}`)
    .map((group) => ({ ...group, rank: Number(isScripted(group.unit)) }))
    .sort((a, b) => b.rank - a.rank || byName(a.unit.name, b.unit.name))
    .slice(0, MOST_LISTED);
  const key = groups.map(({ unit, count }) => [unit.id, unit.name, unit.ai, shadeOf(unit), count]);
  render(list, key, () => groups.map(rosterItem));
}

export function startRoster() {
  for (const topic of /** @type {const} */ (["units", "colours", "selected"])) {
    on(topic, showLegend);
    on(topic, showRoster);
  }
}
