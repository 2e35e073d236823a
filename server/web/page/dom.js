// Small helpers for the page. Text only ever enters it as text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is not in the page`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * Leaves the same text alone, so that a selection in it survives.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's children if `data` is not what they were built from, and says if it did.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} build
 */
export function render(element, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(element) === key) return false;
  shown.set(element, key);
  element.replaceChildren(...build());
  return true;
}

/**
 * Appends to a log that keeps its last `most` items, and stays at its end if it was there.
 * @param {HTMLElement} log
 * @param {HTMLElement[]} items
 * @param {number} most
 */
export function appendToLog(log, items, most) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
  log.append(...items.slice(-most));
  for (let extra = log.childElementCount - most; extra > 0; extra--) log.firstChild?.remove();
  if (atEnd) log.scrollTop = log.scrollHeight;
}

/** @param {string} colour */
export function dot(colour) {
  const element = el("i", "dot");
  element.style.background = colour;
  return element;
}

/**
 * "1:05.250", as the console writes it.
 * @param {number} ms
 */
export function clockText(ms) {
  const hours = Math.floor(ms / 3600000);
  const rest = new Date(Math.max(ms, 0)).toISOString().slice(14, 23);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/** @param {number} number */
export const grouped = (number) => Math.round(number).toLocaleString("en");
