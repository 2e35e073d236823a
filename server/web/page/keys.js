// Keys that work anywhere outside a text box, and the panes of a narrow window.
import { byId, el, typed } from "./dom.js";
import { setFollowing, showPlayer, showWholeMap, zoomBy } from "./map.js";
import { selectNothing } from "./selection.js";
import { step, togglePause } from "./transport.js";

const help = typed("keys", HTMLDialogElement);
const tabs = byId("tabs").querySelectorAll("button");

/** @param {string} pane */
function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.pane === pane);
  for (const log of [byId("timeline"), byId("transcript")]) log.scrollTop = log.scrollHeight;
}

/**
 * @param {string} pane
 * @param {string} id
 */
function focusIn(pane, id) {
  showPane(pane);
  byId(id).focus();
}

/** @type {{keys: string[], what: string, act?: () => unknown}[]} */
const bindings = [
  { keys: ["/"], what: "Find a creature", act: () => byId("search").focus() },
  { keys: ["c"], what: "Go to the console", act: () => focusIn("console", "command") },
  { keys: ["i"], what: "Go to the creature panel", act: () => focusIn("inspector", "inspector") },
  { keys: ["t"], what: "Go to the timeline", act: () => focusIn("history", "timeline") },
  { keys: ["m"], what: "Go to the map", act: () => byId("map").focus() },
  { keys: ["Arrows"], what: "On the map: pan" },
  { keys: ["Enter"], what: "On the map: pick the creature nearest the middle" },
  { keys: ["+", "="], what: "Zoom in", act: () => zoomBy(1.4) },
  { keys: ["-"], what: "Zoom out", act: () => zoomBy(1 / 1.4) },
  { keys: ["0"], what: "Show the whole map", act: () => showWholeMap() },
  { keys: ["y"], what: "Show your player", act: showPlayer },
  { keys: ["f"], what: "Follow the selection", act: () => setFollowing() },
  { keys: ["p"], what: "Pause or resume", act: togglePause },
  { keys: ["n"], what: "Step one tick", act: () => step("") },
  { keys: ["N"], what: "Step one second", act: () => step("1s") },
  { keys: ["Escape"], what: "Leave a text box, or select nothing", act: selectNothing },
  { keys: ["?"], what: "Show these keys", act: () => help.showModal() },
];

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    if (key === "Escape") byId("map").focus();
    return;
  }
  // Typing a command anywhere goes to the console, dot and all.
  if (key === ".") return focusIn("console", "command");
  const act = bindings.find(({ keys }) => keys.includes(key))?.act;
  if (!act) return;
  event.preventDefault();
  act();
}

export function startKeys() {
  document.onkeydown = hearKey;
  for (const tab of tabs) tab.onclick = () => showPane(tab.dataset.pane ?? "");
  for (const { keys, what } of [...bindings, { keys: ["."], what: "Start a command" }]) {
    byId("key-list").append(el("dt", "", keys[0]), el("dd", "", what));
  }
  byId("help").onclick = () => help.showModal();
  byId("close-keys").onclick = () => help.close();
}
