// The search box.
import { get } from "./api.js";
import { shadeOf } from "./colours.js";
import { byId, dot, el, typed } from "./dom.js";
import { ignoreRequestFailure } from "./poll.js";
import { tell } from "./scene.js";
/** @import { Unit } from "./types.js" */

const input = typed("search", HTMLInputElement);
const list = byId("found");

/** @type {Unit[]} */
let found = [];
let chosen = 0;
let searching = Promise.resolve();

/** @param {boolean} open */
function setOpen(open) {
  list.hidden = !open;
  input.ariaExpanded = String(open);
}

/** @param {number} index */
function highlight(index) {
  chosen = (index + found.length) % found.length || 0;
  [...list.children].forEach((item, i) => (item.ariaSelected = String(i === chosen)));
  input.setAttribute("aria-activedescendant", `found-${chosen}`);
  list.children[chosen]?.scrollIntoView({ block: "nearest" });
}

/** @param {Unit | undefined} unit */
function pick(unit) {
  if (!unit) return;
  input.value = "";
  found = [];
  byId("map").focus();
  tell("pick", unit.id);
}

/**
 * @param {Unit} unit
 * @param {number} index
 */
function option(unit, index) {
  const facts = unit.kind === "player" ? "player" : `${unit.ai} · guid ${unit.guid}`;
  const item = el("li", "", dot(shadeOf(unit).colour), unit.name, el("small", "", facts));
  item.id = `found-${index}`;
  item.role = "option";
  item.onclick = () => pick(unit);
  return item;
}

/** @param {string} words */
async function search(words) {
  if (words !== input.value.trim()) return;
  found = words ? (await get("search", { q: words })).units : [];
  list.replaceChildren(...found.map(option));
  if (found.length === 0) list.append(el("li", "faint", "Nothing in the world is called that."));
  setOpen(words !== "" && document.activeElement === input);
  highlight(0);
}

export function startSearch() {
  input.oninput = input.onfocus = () => {
    const words = input.value.trim();
    searching = searching.then(() => search(words)).catch(ignoreRequestFailure);
  };
  input.onblur = () => setOpen(false);
  list.onmousedown = (event) => event.preventDefault();
  input.onkeydown = (event) => {
    if (event.key === "ArrowDown") highlight(chosen + 1);
    else if (event.key === "ArrowUp") highlight(chosen - 1);
    else if (event.key === "Enter") searching.then(() => pick(found[chosen]));
    else return;
    event.preventDefault();
  };
}
