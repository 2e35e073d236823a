// The list of what has happened.
import { appendToLog, byId, clockText, el } from "./dom.js";
import { addFilters } from "./filter.js";
import { on, scene, tell } from "./scene.js";
/** @import { Happening } from "./types.js" */

const MOST_KEPT = 1000;
const MOST_AT_ONCE = 100;
const EVERY_MS = 200;

const list = byId("timeline");
const only = byId("only");

/** @param {HTMLElement} item */
const suitsSelection = ({ dataset }) =>
  only.ariaPressed === "false" || !dataset.unit || dataset.unit === scene.selected;

/** @param {Happening} happening */
function itemOf({ t, kind, unit, words }) {
  const item = el("li", "", el("time", "", clockText(t)), el("span", "", words ?? ""));
  Object.assign(item.dataset, { kind }, unit && { unit });
  return item;
}

/**
 * A battle makes more than anyone could read. The selection's records are the last to go.
 * @param {Happening[]} batch
 */
function thinned(batch) {
  if (batch.length <= MOST_AT_ONCE) return batch;
  const kept = batch
    .filter(({ unit }, i) => unit === scene.selected || i >= batch.length - MOST_AT_ONCE / 2)
    .slice(-MOST_KEPT);
  const words = `${batch.length - kept.length} records are left out. Zoom in to see all.`;
  return [{ t: batch[0].t, kind: "skipped", words }, ...kept];
}

export function startTimeline() {
  const { judge, judgeAll } = addFilters(byId("filters"), list, suitsSelection);
  /** @type {Happening[]} */
  const arrived = [];
  function flush() {
    const items = thinned(arrived.splice(0)).map(itemOf);
    items.forEach(judge);
    appendToLog(list, items, MOST_KEPT);
  }
  on("happening", (happening) => {
    if (happening.words && arrived.push(happening) === 1) setTimeout(flush, EVERY_MS);
  });
  on("selected", judgeAll);
  only.onclick = () => {
    only.ariaPressed = String(only.ariaPressed === "false");
    judgeAll();
  };
  list.onclick = ({ target }) => {
    const unit = target instanceof Element && target.closest("li")?.dataset.unit;
    if (unit && getSelection()?.isCollapsed) tell("pick", unit);
  };
}
