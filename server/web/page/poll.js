// Asking the server again and again, one request at a time.
import { ApiError } from "./api.js";
import { on, scene } from "./scene.js";

/**
 * The end of the event stream is what reports a server that has gone.
 * @param {unknown} error
 */
export function ignoreRequestFailure(error) {
  if (!(error instanceof ApiError)) throw error;
}

/**
 * Runs `ask` while the page is connected and can be seen.
 * @param {() => Promise<void>} ask
 * @param {() => number} restMs
 * @returns {() => void} Cuts the rest short.
 */
export function poll(ask, restMs) {
  const shortestRestMs = 40;
  let timer = 0;
  let busy = false;
  let hurried = false;
  async function run() {
    busy = true;
    hurried = false;
    try {
      if (scene.connected && !document.hidden) await ask().catch(ignoreRequestFailure);
    } finally {
      busy = false;
      timer = setTimeout(run, hurried ? shortestRestMs : restMs());
    }
  }
  function hurry() {
    if (!busy && !hurried) {
      clearTimeout(timer);
      timer = setTimeout(run, 0);
    }
    hurried = true;
  }
  on("connected", hurry);
  on("acted", hurry);
  return hurry;
}
