// A state machine, tree, plan or rule book, with its active part marked. The boxes are laid out by
// the browser, one under another to suit a narrow panel; the arrows run beside them.
import { byId, el, render } from "./dom.js";
/** @import { Edge, Outline } from "./types.js" */

const LANE_PIXELS = 8;
const MOST_LANES = 9;
/** With more edges than this, only those of the active part are drawn. */
const MOST_ARROWS = 18;

const section = byId("diagram");

/**
 * The innermost active parts.
 * @param {Outline} outline
 * @param {number} index
 */
const isCurrent = ({ nodes }, index) =>
  nodes[index].active && !nodes.some((node) => node.parent === index && node.active);

/**
 * @param {Outline} outline
 * @param {number} index
 */
function boxOf(outline, index) {
  const { name, kind, detail, active } = outline.nodes[index];
  const current = isCurrent(outline, index);
  const title = el("div", "title", el("b", "", name), el("small", "", name === kind ? "" : kind));
  const box = el("div", "box", title, el("pre", "", detail));
  box.classList.toggle("active", active);
  box.classList.toggle("current", current);
  if (current) title.append(el("span", "tag", kind === "fact" ? "true" : "active"));
  return box;
}

/** @param {Outline} outline */
function drawTree(outline) {
  const chart = el("div", "chart tree");
  /** @type {HTMLElement[]} */
  const branches = [];
  outline.nodes.forEach(({ parent, active }, index) => {
    branches[index] = el("div", parent === undefined ? "" : "branch", boxOf(outline, index));
    branches[index].classList.toggle("active", active);
    (branches[parent ?? -1] ?? chart).append(branches[index]);
  });
  return [chart];
}

/**
 * @param {Outline} outline
 * @param {HTMLElement[]} boxes
 */
function drawNested({ nodes, edges }, boxes) {
  const chart = el("div", "chart");
  for (const { from, to, label } of edges) {
    const target = from === to ? "↻ " : `→ ${nodes[to].name} `;
    boxes[from].append(el("div", "exit", el("b", "", target), label));
  }
  nodes.forEach(({ parent }, index) => (boxes[parent ?? -1] ?? chart).append(boxes[index]));
  return [chart];
}

/** @param {Outline} outline */
function drawSteps({ nodes, plan }) {
  const at = plan.findIndex((index) => nodes[index].active);
  const steps = plan.map((index, i) =>
    el("li", "", el("span", `box ${i < at ? "done" : i === at ? "active current" : ""}`,
      nodes[index].name)));
  return steps.length > 0 ? el("ol", "plan", ...steps) : el("p", "faint", "It has no plan now.");
}

/**
 * @param {Outline} outline
 * @param {HTMLElement[]} boxes
 */
function drawRole(outline, boxes) {
  const { nodes, edges } = outline;
  const chart = el("div", "chart");
  for (const [index, { kind }] of nodes.entries()) {
    const needs = edges.filter(({ to }) => to === index)
      .map(({ label, from }) => `${label} ${nodes[from].name}`.trim());
    const gives = edges.filter(({ from }) => from === index)
      .map(({ label, to }) => `${label} ${nodes[to].name}`.trim());
    const links = { [kind === "goal" ? "wants" : "needs"]: needs, gives };
    for (const [verb, facts] of kind === "fact" ? [] : Object.entries(links)) {
      if (facts.length === 0) continue;
      boxes[index].append(el("div", "exit", `${verb} `, el("b", "", facts.join(", "))));
    }
  }
  for (const kind of ["goal", "action", "fact"]) {
    chart.append(el("h3", "", `${kind}s`), ...boxes.filter((_, i) => nodes[i].kind === kind));
  }
  return [drawSteps(outline), chart];
}

/**
 * Short arrows get the inner lanes.
 * @param {{top: number, bottom: number}[]} spans
 */
function assignLanes(spans) {
  const lanes = spans.map(() => -1);
  const length = (/** @type {number} */ i) => spans[i].bottom - spans[i].top;
  for (const i of [...spans.keys()].sort((a, b) => length(a) - length(b))) {
    const used = lanes.filter((_, j) =>
      spans[j].top <= spans[i].bottom + 4 && spans[j].bottom >= spans[i].top - 4);
    do lanes[i]++;
    while (used.includes(lanes[i]));
  }
  return lanes.map((lane) => lane % MOST_LANES);
}

/** @param {string} tag */
const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

/**
 * @param {HTMLElement} chart
 * @param {HTMLElement[]} boxes
 * @param {(Edge & {active: boolean})[]} edges
 */
function drawArrows(chart, boxes, edges) {
  const measure = () => {
    const origin = chart.getBoundingClientRect();
    const leaving = new Map();
    return edges.map((edge) => {
      const [from, to] = [edge.from, edge.to].map((i) => boxes[i].getBoundingClientRect());
      leaving.set(edge.from, (leaving.get(edge.from) ?? 0) + 1);
      const y0 = Math.min(from.top + 14 + 8 * leaving.get(edge.from), from.bottom - 5) - origin.top;
      const y1 = to.top + 11 - origin.top;
      const [x0, x1] = [from.right - origin.left, to.right - origin.left];
      return { x0, y0, x1, y1, top: Math.min(y0, y1), bottom: Math.max(y0, y1) };
    });
  };
  const lanes = assignLanes(measure());
  const gutter = edges.length > 0 ? (Math.max(...lanes) + 2) * LANE_PIXELS : 0;
  chart.style.paddingRight = `${gutter}px`;
  const picture = svg("svg");
  picture.ariaHidden = "true";
  measure().forEach(({ x0, y0, x1, y1 }, i) => {
    const lane = chart.clientWidth - gutter + (lanes[i] + 1.7) * LANE_PIXELS;
    const turn = Math.sign(y1 - y0) * Math.min(6, Math.abs(y1 - y0) / 2);
    const path = svg("path");
    path.setAttribute("d", `M${x0} ${y0}H${lane - 6}q6 0 6 ${turn}V${y1 - turn}` +
      `q0 ${turn} -6 ${turn}H${x1 + 1}m5 -3.5l-5 3.5l5 3.5`);
    path.classList.toggle("active", edges[i].active);
    picture.append(path);
  });
  chart.append(picture);
}

/** @param {Outline} outline */
function arrowsOf(outline) {
  const acts = (/** @type {number} */ i) =>
    isCurrent(outline, i) && outline.nodes[i].kind !== "fact";
  const edges = outline.edges
    .filter(({ from, to }) => from !== to)
    .map((edge) => ({ ...edge, active: acts(edge.from) || (!outline.nests && acts(edge.to)) }));
  const all = outline.nests && edges.length <= MOST_ARROWS;
  return edges.filter(({ active }) => all || active).slice(0, MOST_ARROWS);
}

/** @param {Outline | undefined} outline */
export function showDiagram(outline) {
  /** @type {HTMLElement[]} */
  let boxes = [];
  const rebuilt = render(section, [outline, byId("inspector").offsetWidth], () => {
    if (!outline) return [];
    const isRole = outline.nodes.some(({ kind }) => kind === "goal");
    const heading = el("h3", "", `${isRole ? "Plan" : "Brain"}: ${outline.name}`);
    if (!outline.nests && !isRole) return [heading, ...drawTree(outline)];
    boxes = outline.nodes.map((_, index) => boxOf(outline, index));
    return [heading, ...(isRole ? drawRole : drawNested)(outline, boxes)];
  });
  const chart = section.querySelector(".chart");
  if (rebuilt && outline && boxes.length > 0 && chart instanceof HTMLElement) {
    drawArrows(chart, boxes, arrowsOf(outline));
  }
}
