// Starts the parts of the page, and keeps it connected.
import { ApiError, follow, hasSession, openSession } from "./api.js";
import { startColours } from "./colours.js";
import { print, startConsole } from "./console.js";
import { byId, setText, typed } from "./dom.js";
import { startInspector } from "./inspector.js";
import { startKeys } from "./keys.js";
import { startMap } from "./map.js";
import { startRoster } from "./roster.js";
import { scene, tell } from "./scene.js";
import { startSearch } from "./search.js";
import { startSelection } from "./selection.js";
import { startTimeline } from "./timeline.js";
import { startTransport } from "./transport.js";

const RETRY_MS = 1500;

const dialog = typed("sign-in", HTMLDialogElement);

/**
 * @param {string} complaint
 * @returns {Promise<string>}
 */
function askPassword(complaint) {
  const input = typed("password", HTMLInputElement);
  setText(byId("password-error"), complaint);
  input.value = "";
  dialog.onclose = () => scene.connected || dialog.showModal();
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    byId("password-form").onsubmit = (event) => {
      event.preventDefault();
      resolve(input.value);
    };
  });
}

async function signIn() {
  for (let password = ""; ; ) {
    try {
      return print(await openSession(password), "faint");
    } catch (error) {
      if (!(error instanceof ApiError && [401, 429].includes(error.status))) throw error;
      password = await askPassword(password ? error.message : "");
    }
  }
}

function opened() {
  scene.connected = true;
  byId("trouble").hidden = true;
  dialog.close();
  tell("connected");
}

async function stayConnected() {
  for (;;) {
    let trouble = "The connection has ended.";
    try {
      if (!(await hasSession())) await signIn();
      await follow(opened, (happening) => tell("happening", happening));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = error.message;
    }
    scene.connected = false;
    setText(byId("trouble"), `${trouble} Trying again…`);
    byId("trouble").hidden = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

startColours();
startMap();
startRoster();
startSearch();
startSelection();
startInspector();
startTimeline();
startConsole();
startTransport();
startKeys();
stayConnected();
