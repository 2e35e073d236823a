// The theme, and the colours of units.
import { byId, typed } from "./dom.js";
import { tell } from "./scene.js";
/** @import { Unit } from "./types.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const colouring = typed("colouring", HTMLSelectElement);
const root = document.documentElement;

/** The theme's colours, in a form that a canvas takes. */
export const palette = {
  ground: "", panel: "", grid: "", line: "", ink: "", faint: "",
  accent: "", danger: "", good: "", speech: "", script: "",
};

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

/** @typedef {{label: string, colour: string}} Shade */
/** @type {Map<string | number, Shade>} */
const shades = new Map();

/** Attitude gives a range of hues, and the faction a place within it. */
const hues = { hostile: [-25, 40], neutral: [32, 26], friendly: [105, 90] };

/** @param {number} seed */
const spread = (seed) => (seed * 0.618034) % 1;

/** @param {Unit} unit */
function makeShade(unit) {
  const light = isDark() ? 62 : 41;
  if (colouring.value === "ai") {
    const label = unit.ai ?? "";
    const seed = [...label].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
    return { label, colour: `hsl(${spread(seed) * 360} 62% ${light}%)` };
  }
  const [first, width] = hues[unit.attitude];
  const hue = first + spread(unit.faction) * width;
  return {
    label: `${unit.faction}, ${unit.attitude}`,
    colour: `hsl(${hue} 62% ${light + ((unit.faction % 3) - 1) * 6}%)`,
  };
}

/**
 * @param {Unit} unit
 * @returns {Shade} The same object for all units of a kind.
 */
export function shadeOf(unit) {
  const own = colouring.value === "ai" ? (unit.ai ?? "") : `${unit.faction}${unit.attitude}`;
  const key = unit.kind === "creature" ? own : unit.kind;
  let shade = shades.get(key);
  if (!shade) {
    const colour = unit.kind === "player" ? palette.accent : palette.faint;
    shade = unit.kind === "creature" ? makeShade(unit) : { label: `${unit.kind}s`, colour };
    shades.set(key, shade);
  }
  return shade;
}

function refresh() {
  const probe = byId("tip");
  for (const name of /** @type {(keyof palette)[]} */ (Object.keys(palette))) {
    probe.style.color = `var(--${name})`;
    palette[name] = getComputedStyle(probe).color;
  }
  probe.style.color = "";
  shades.clear();
  tell("colours");
}

export function startColours() {
  root.dataset.theme = localStorage.getItem("theme") ?? "";
  byId("theme").onclick = () => {
    const dark = !isDark();
    root.dataset.theme = dark === systemIsDark.matches ? "" : dark ? "dark" : "light";
    localStorage.setItem("theme", root.dataset.theme);
    refresh();
  };
  systemIsDark.onchange = colouring.onchange = refresh;
  refresh();
}
