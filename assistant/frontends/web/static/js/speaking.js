// Replies read aloud, in the voice that the server makes.

import { jsonBody, request } from "./api.js";
import { byId, notify } from "./dom.js";
import { on } from "./session.js";

const ECHO_MS = 300;
const SILENCE = "UklGRjQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YRAAAAAAAAAAAAAAAAAAAAAAAAAA"; // a millisecond, as a WAV file
const player = new Audio();
let quietSince = 0;
let latest = 0;
let playing = null;

/** True while a reply plays and for a moment after, when the microphone would pick it up. */
export const isSpeaking = () => playing === latest || !player.paused || Date.now() - quietSince < ECHO_MS;

export function hush() {
  latest += 1;
  player.pause();
}

const fetchSound = async (text) => (await request("speech", jsonBody({ text }))).blob();

/** The first sentence plays while the rest is made. */
export async function speak(text) {
  hush();
  const ticket = latest;
  const [, first, rest] = text.match(/^(.*?[.!?](?=\s)|.*)\s*(.*)$/s);
  try {
    const opening = await fetchSound(first);
    if (ticket !== latest) return;
    playing = ticket;
    const [more] = await Promise.all([rest && fetchSound(rest), play(opening)]);
    if (more && ticket === latest) await play(more);
  } catch (error) {
    if (error.name !== "AbortError") notify(error.message);
  } finally {
    if (playing === ticket) playing = null;
  }
}

/** Resolves when the sound ends, or is stopped. */
async function play(sound) {
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  await player.play();
  await new Promise((resolve) => player.addEventListener("pause", resolve, { once: true }));
}

/** iOS lets a player start by itself only after a tap has started it once. */
function unlock() {
  if (player.src) return;
  player.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(SILENCE), (letter) => letter.charCodeAt(0))], { type: "audio/wav" }));
  player.play().catch(() => {}); // a reply may take its place before it starts
}

export function startSpeaking() {
  addEventListener("click", unlock, { capture: true, once: true });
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
