// The routes of docs/protocol.md, through one session.
/** @import { Happening } from "./types.js" */

/** @typedef {Record<string, string | number>} Query */

export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @returns {never} */
function unanswered() {
  throw new ApiError(0, "The server does not answer.");
}

// Kept through a reload of the page, so that you stay the same player.
let session = sessionStorage.getItem("session") ?? "";

/**
 * @param {string} route
 * @param {Query} query
 * @param {RequestInit} options
 */
async function request(route, query, options) {
  const parameters = new URLSearchParams(session ? { session } : {});
  for (const [key, value] of Object.entries(query)) parameters.set(key, String(value));
  const response = await fetch(`api/v1/${route}?${parameters}`, options).catch(unanswered);
  const answer = response.status === 204 ? {} : await response.json().catch(unanswered);
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}

/**
 * @param {string} route
 * @param {Query} [query]
 */
export const get = (route, query = {}) => request(route, query, {});

/**
 * @param {string} route
 * @param {Query} [query]
 */
export const post = (route, query = {}) => request(route, query, { method: "POST" });

/**
 * @param {string} line
 * @returns {Promise<{ok: boolean, text: string}>}
 */
export const command = (line) => request("command", {}, { method: "POST", body: line });

export async function hasSession() {
  return session !== "" && get("session").then(() => true, () => false);
}

/**
 * @param {string} password
 * @returns {Promise<string>} The server's greeting.
 */
export async function openSession(password) {
  session = "";
  // A header holds bytes, one for each character.
  const bytes = String.fromCharCode(...new TextEncoder().encode(password));
  const headers = new Headers(password ? { Authorization: `Bearer ${bytes}` } : {});
  const opened = await request("sessions", {}, { method: "POST", headers });
  session = opened.session;
  sessionStorage.setItem("session", session);
  return opened.greeting;
}

/**
 * Settles when the stream ends.
 * @param {() => void} opened
 * @param {(happening: Happening) => void} hear
 */
export function follow(opened, hear) {
  const source = new EventSource(`api/v1/events?session=${session}`);
  source.onopen = opened;
  source.onmessage = (message) => hear(JSON.parse(message.data));
  return new Promise((resolve) => {
    source.onerror = () => resolve(source.close());
  });
}
