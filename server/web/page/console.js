// The GM console.
import { command, get, post } from "./api.js";
import { appendToLog, byId, el, setText, typed } from "./dom.js";
import { ignoreRequestFailure } from "./poll.js";
import { on, tell } from "./scene.js";
/** @import { CommandInfo } from "./types.js" */

const MOST_LINES = 400;
const MOST_REMEMBERED = 200;

const input = typed("command", HTMLInputElement);
const transcript = byId("transcript");

/** @type {CommandInfo[]} */
let commands = [];
/** @type {string[]} */
let history = JSON.parse(sessionStorage.getItem("history") ?? "[]");
let recalled = history.length;
let queue = Promise.resolve();
let interrupts = 0;
let waiting = 0;
let interruptible = false;

/**
 * @param {string} text
 * @param {"" | "typed" | "refused" | "news" | "faint"} style
 */
export function print(text, style) {
  if (text) appendToLog(transcript, [el("pre", style, text.trimEnd())], MOST_LINES);
}

/** @param {string} line */
async function send(line) {
  print(line, "typed");
  transcript.scrollTop = transcript.scrollHeight;
  const { ok, text } = await command(line).catch((error) => ({ ok: false, text: error.message }));
  print(text, ok ? "" : "refused");
  tell("acted");
}

/**
 * Runs a command after those before it.
 * @param {string} line
 */
export function run(line) {
  const before = interrupts;
  waiting++;
  queue = queue
    .then(() => {
      interruptible = interrupts === before;
      return interruptible ? send(line) : undefined;
    })
    .finally(() => {
      interruptible = false;
      waiting--;
      showHint();
    });
  showHint();
  return queue;
}

/**
 * Runs commands that later ones rely on, such as a change of selection. They take their place in
 * the queue now, although they may not be known yet, and no interrupt drops them.
 * @param {Promise<string[]>} lines
 */
export function runWithoutFail(lines) {
  const known = lines.catch(ignoreRequestFailure);
  queue = queue.then(async () => {
    for (const line of (await known) ?? []) await send(line);
  });
  return queue;
}

/** Ends a .wait, and drops the commands behind it. */
export async function interrupt() {
  interrupts++;
  if (interruptible) await post("session/interrupt").catch(ignoreRequestFailure);
}

/** The commands that what is typed could become. */
const candidates = () =>
  input.value ? commands.filter(({ name }) => `.${name}`.startsWith(input.value)) : [];

function showHint() {
  const meant = commands.findLast(({ name }) => `${input.value} `.startsWith(`.${name} `));
  const others = candidates().map(({ name }) => `.${name}`).join("   ");
  const idle = waiting > 0 && input.value === "" ? "Running. Ctrl-C stops waiting." : "\u00a0";
  const text = meant ? `${meant.usage}   ${meant.help}` : others || idle;
  setText(byId("hint"), text);
  byId("hint").title = text;
}

/** Says whether it added anything. If not, Tab moves on as usual. */
function complete() {
  const names = candidates().map(({ name }) => `.${name} `);
  let common = names[0] ?? "";
  while (!names.every((name) => name.startsWith(common))) common = common.slice(0, -1);
  if (common.length <= input.value.length) return false;
  input.value = common;
  return true;
}

/** @param {number} step */
function recall(step) {
  recalled = Math.max(0, Math.min(recalled + step, history.length));
  input.value = history[recalled] ?? "";
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const copies = input.selectionStart !== input.selectionEnd;
  if (event.key === "ArrowUp") recall(-1);
  else if (event.key === "ArrowDown") recall(1);
  else if (event.key === "c" && event.ctrlKey && !copies) interrupt();
  else if (event.key !== "Tab" || event.shiftKey || !complete()) return;
  event.preventDefault();
  showHint();
}

/** @param {string[]} lines */
function enter(lines) {
  for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
    history = [...history.filter((old) => old !== line), line].slice(-MOST_REMEMBERED);
    run(line);
  }
  sessionStorage.setItem("history", JSON.stringify(history));
  recall(history.length);
  showHint();
}

/**
 * Several lines run one after another, as in a terminal.
 * @param {ClipboardEvent} event
 */
function hearPaste(event) {
  const lines = (event.clipboardData?.getData("text") ?? "").trim().split("\n");
  if (lines.length < 2 || input.value) return;
  event.preventDefault();
  enter(lines);
}

export function startConsole() {
  input.oninput = showHint;
  input.onkeydown = hearKey;
  input.onpaste = hearPaste;
  byId("prompt").onsubmit = (event) => {
    event.preventDefault();
    enter([input.value]);
  };
  on("happening", ({ unit, text }) => print(unit ? "" : (text ?? ""), "news"));
  on("connected", () =>
    get("commands").then((answer) => (commands = answer.commands), ignoreRequestFailure));
  showHint();
}
