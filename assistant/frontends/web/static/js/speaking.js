// Replies read aloud, in the voice that the server makes.

import { jsonBody, request } from "./api.js";
import { byId, notify } from "./dom.js";
import { on } from "./session.js";

const ECHO_MS = 300;
const player = new Audio();
let quietSince = 0;
let latest = 0;

/** True while a reply plays and for a moment after, when the microphone would pick it up. */
export const isSpeaking = () => !player.paused || Date.now() - quietSince < ECHO_MS;

export function hush() {
  latest += 1;
  player.pause();
}

export async function speak(text) {
  hush();
  const ticket = latest;
  try {
    const sound = await (await request("speech", jsonBody({ text }))).blob();
    if (ticket !== latest) return;
    URL.revokeObjectURL(player.src);
    player.src = URL.createObjectURL(sound);
    await player.play();
  } catch (error) {
    if (error.name !== "AbortError") notify(error.message);
  }
}

export function startSpeaking() {
  const toggle = byId("read-aloud");
  const wanted = () => toggle.getAttribute("aria-pressed") === "true";
  toggle.setAttribute("aria-pressed", localStorage.getItem("read aloud") === "true");
  toggle.addEventListener("click", () => {
    toggle.setAttribute("aria-pressed", !wanted());
    localStorage.setItem("read aloud", wanted());
    hush();
  });
  player.addEventListener("pause", () => (quietSince = Date.now()));
  addEventListener("keydown", (event) => event.key === "Escape" && hush());
  on("reply", (reply) => wanted() && reply.speech && speak(reply.speech));
}
