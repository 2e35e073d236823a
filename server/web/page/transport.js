// The clock, and its pause, step and speed.
import { interrupt, run } from "./console.js";
import { byId, clockText, render, setText, typed } from "./dom.js";
import { on, scene, worldNow } from "./scene.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 50];

const speedChoice = typed("speed", HTMLSelectElement);

export async function togglePause() {
  await interrupt();
  await run(scene.clock.paused ? ".resume" : ".pause");
}

/** @param {string} time Empty for one tick. */
export async function step(time) {
  if (!scene.clock.paused) await togglePause();
  await run(`.step ${time}`.trim());
}

function showClock() {
  const { paused, speed } = scene.clock;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  document.body.classList.toggle("paused", paused);
  setText(byId("pause"), paused ? "Resume" : "Pause");
  setText(byId("clock"), clockText(worldNow()).slice(0, paused ? undefined : -2));
  render(speedChoice, speed, () =>
    speeds.map((each) => new Option(`${each}×`, String(each), false, each === speed)));
}

export function startTransport() {
  on("clock", showClock);
  byId("pause").onclick = togglePause;
  byId("step").onclick = () => step("");
  byId("second").onclick = () => step("1s");
  speedChoice.onchange = () => run(`.speed ${speedChoice.value}`);
}
