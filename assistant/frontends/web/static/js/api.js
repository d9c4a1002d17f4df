// Talking to the server: the secret key, errors, and sending again after a lost connection.

import { sleep } from "./dom.js";

const RESEND_FOR_MS = 60_000;
const MAX_FILE_BYTES = 5 * 1024 * 1024;

const PLAYER = "#player";
const kept = (role) => localStorage.getItem(`${role} key`);

/** The bare address is the DM's, if this browser has ever had their link. */
export const key =
  new URLSearchParams(location.search).get("key") ?? (location.hash === PLAYER ? null : kept("dm")) ?? kept("player") ?? "";

/** Keep the link's key for next time, and take it out of the address bar, where the players could read it. */
export function keepKey(role) {
  if (key) localStorage.setItem(`${role} key`, key);
  history.replaceState(null, "", role === "player" ? `/${PLAYER}` : "/");
}

export function forgetKey() {
  for (const role of ["dm", "player"]) if (kept(role) === key) localStorage.removeItem(`${role} key`);
}

export class ApiError extends Error {
  /** `status` is 0 when the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function request(path, { headers, ...options } = {}) {
  const authorization = key ? { Authorization: `Bearer ${encodeURIComponent(key)}` } : {};
  let response;
  try {
    response = await fetch(`/api/${path}`, { ...options, headers: { ...headers, ...authorization } });
  } catch {
    throw new ApiError("Henchman cannot be reached. Is it still running?", 0);
  }
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? response.statusText, response.status);
}

export async function get(path, query = {}) {
  const response = await request(`${path}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(30_000) });
  return response.json();
}

export const jsonBody = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

export const post = async (path, body) => (await request(path, jsonBody(body))).json();

export async function upload(path, query, body) {
  // The server hangs up on a file that is too big, and a browser may then never read its reason.
  if (body.size > MAX_FILE_BYTES) throw new ApiError("That file is over 5 MB, which is too big. Is it the right one?", 413);
  return (await request(`${path}?${new URLSearchParams(query)}`, { method: "POST", body })).json();
}

/** Send until it is answered. Every try has the same id, so the server carries it out once. */
export async function postOnce(path, body) {
  // crypto.randomUUID is missing from a shared page, which is plain HTTP.
  const request_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const deadline = Date.now() + RESEND_FOR_MS;
  for (;;) {
    try {
      return await post(path, { ...body, request_id });
    } catch (error) {
      if (error.status || Date.now() > deadline) throw error;
      await sleep(1000);
    }
  }
}
