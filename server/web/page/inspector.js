// The panel about the selected creature.
import { ApiError, get } from "./api.js";
import { showDiagram } from "./diagram.js";
import { byId, el, grouped, render, setText } from "./dom.js";
import { ignoreRequestFailure, poll } from "./poll.js";
import { forgetLights, lightRow, showRows } from "./rows.js";
import { on, scene } from "./scene.js";
/** @import { Detail, Finding } from "./types.js" */

const MOST_FOES = 8;

/**
 * @param {HTMLElement} bar
 * @param {number} share
 * @param {string} text
 */
function setBar(bar, share, text) {
  /** @type {HTMLElement} */ (bar.children[0]).style.width = `${share * 100}%`;
  setText(bar.children[1], text);
  return bar;
}

/** @param {Detail} unit */
function showPortrait(unit) {
  const { kind, state, health, max_health: most } = unit;
  const peace = unit.motion === "point" ? "on its way" : unit.motion;
  const states = { peace, combat: "in combat", evading: "evading", dead: "dead" };
  const facts = [
    kind !== "player" && `${unit.guid ? `guid ${unit.guid}` : "summon"} · entry ${unit.entry}`,
    kind !== "object" && `level ${unit.level} · faction ${unit.faction}`,
    kind === "creature" && unit.attitude,
    unit.max_mana > 0 && `mana\u00a0${grouped(unit.mana)}`,
  ];
  setText(byId("name"), unit.name);
  setText(byId("state"), kind === "object" ? "game object" : states[state]);
  setText(byId("facts"), facts.filter(Boolean).join(" · "));
  byId("state").className = `tag ${state}`;
  byId("health").hidden = kind === "object";
  byId("health").classList.toggle("hostile", health <= most / 4);
  setBar(byId("health"), health / most,
    `${grouped(health)} of ${grouped(most)} health (${Math.floor((health * 100) / most)}%)`);
}

/** @param {Detail} unit */
function showChoice({ choice, ai }) {
  const [first, ...rest] = (choice || (ai ?? "")).replace(/^AI: /, "").trim().split("\n");
  render(byId("choice"), [choice, ai], () => {
    if (!ai) return [];
    const reason = first.startsWith(ai) ? first.slice(ai.length) : `: ${first}`;
    const summary = el("summary", "", el("b", "", ai), reason);
    return [el("details", "", summary, ...rest.map((line) => el("p", "", line)))];
  });
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} items
 */
const column = (heading, items) =>
  el("div", "", el("h3", "", heading),
    el("ul", "", ...(items.length > 0 ? items : [el("li", "faint", "none")])));

/** @param {Detail} unit */
function showStanding({ threat, auras, phase, kind }) {
  const highest = Math.max(1, ...threat.map((foe) => foe.threat));
  const auraTexts = auras.map(({ name, spell, stacks, ends_at }) =>
    `${name || "Spell"} (${spell})${stacks > 1 ? ` ×${stacks}` : ""}` +
    (ends_at === undefined ? "" : `, ${Math.ceil((ends_at - scene.clock.t) / 1000)} s`));
  const foeItem = (/** @type {Detail["threat"][0]} */ foe) =>
    setBar(el("li", "bar combat", el("i", ""), el("span", "")), foe.threat / highest,
      `${foe.name}: ${grouped(foe.threat)}${foe.state === "online" ? "" : ` (${foe.state})`}`);
  render(byId("standing"), [threat, auraTexts, phase, kind], () => [
    column("Threat", threat.slice(0, MOST_FOES).map(foeItem)),
    column("Auras", auraTexts.map((text) => el("li", "", text))),
    phase === undefined ? "" : column("Phase", [el("li", "", String(phase))]),
  ]);
}

/** @param {Detail} unit */
function showMind({ mind, notes = [] }) {
  const lines = new Set([...notes, mind ?? ""].flatMap((text) => text.split("\n")));
  const text = [...lines].join("\n").trim();
  render(byId("mind"), text, () => (text ? [el("h3", "", "Right now"), el("pre", "", text)] : []));
}

/** @param {Finding} finding */
const findingItem = ({ severity, code, table, row, message, effect, mend }) =>
  el("li", severity, el("span", "tag", `${severity}: ${code}`), " ", message,
    el("p", "faint", `${table} (${row}). ${effect} ${mend}`));

async function readFindings() {
  const id = scene.selected;
  if (!id || id.startsWith("player")) return;
  /** @type {{findings: Finding[]}} */
  const { findings } = await get(`units/${id}/findings`);
  if (id !== scene.selected) return;
  const tags = ["error", "warning", "note"].map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    const text = `${count} ${severity}${count > 1 ? "s" : ""}`;
    return count ? el("span", `tag ${severity}`, text) : "";
  });
  const details = el("details", "",
    el("summary", "", "check finds", ...tags),
    el("ul", "", ...findings.map(findingItem)));
  details.open = findings.length <= 3;
  byId("findings").replaceChildren(
    findings.length > 0 ? details : el("p", "faint", "✓ check has no findings"));
}

/** @param {boolean} shown If not, the list of what is in view takes its place. */
function showDetail(shown) {
  byId("detail").hidden = !shown;
  byId("nearby").hidden = shown;
}

async function readUnit() {
  const id = scene.selected;
  if (!id) return;
  /** @type {Detail | undefined} */
  const unit = await get(`units/${id}`).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  if (id !== scene.selected) return;
  if (!unit) {
    byId("state").className = "tag";
    return setText(byId("state"), "not in the world");
  }
  showDetail(true);
  showPortrait(unit);
  showChoice(unit);
  showStanding(unit);
  showDiagram(unit.outline);
  showRows(unit.rows ?? []);
  showMind(unit);
}

export function startInspector() {
  const hurry = poll(readUnit, () => 300);
  const check = () => readFindings().catch(ignoreRequestFailure);
  on("reloaded", check);
  on("selected", () => {
    if (byId("inspector").contains(document.activeElement)) byId("inspector").focus();
    if (!scene.selected) showDetail(false);
    byId("inspector").scrollTop = 0;
    byId("findings").replaceChildren();
    forgetLights();
    hurry();
    check();
  });
  on("happening", (happening) => {
    if (happening.unit !== scene.selected) return;
    if (happening.kind === "row") lightRow(happening);
    hurry();
  });
}
