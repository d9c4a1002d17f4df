// Push-to-talk and hands-free. The page only carries sound: the server finds the words.

import { key } from "./api.js";
import { byId, notify, sleep } from "./dom.js";
import { openMicrophone } from "./microphone.js";
import { receive, session } from "./session.js";
import { hush, isSpeaking } from "./speaking.js";
import { suggest } from "./suggestion.js";
import { setActivity } from "./activity.js";

const TAP_MS = 400;
const TAIL_MS = 250; // people let go of the button on their last syllable
const LONGEST_PUSH_MS = 30_000;
const RECONNECT_MS = 1500;

const pushButton = byId("push-to-talk");
const STANDING = {
  wake: [byId("hands-free"), "Listening for “Henchman, …”"],
  open: [byId("open-mic"), "Listening to the table"],
};
const showLevel = (level) => pushButton.style.setProperty("--level", level);

/** One spell of listening: a microphone, and a socket to carry it. */
class Ear {
  open = true;
  ready = false;
  waiting = [];
  answered = false;

  constructor(mode, control, prompt) {
    Object.assign(this, { mode, control, prompt });
    control.setAttribute("aria-pressed", true);
    setActivity("voice", "Opening the microphone…");
    this.started = this.start().catch((error) => this.close(error.message));
  }

  async start() {
    this.closeMicrophone = await openMicrophone(
      (chunk) => this.hear(chunk),
      () => this.close("The microphone was unplugged."),
    );
    if (!this.open) return this.closeMicrophone();
    setActivity("voice", this.mode === "push" ? this.prompt : "Getting ready to listen…");
    this.connect();
  }

  connect() {
    const query = new URLSearchParams({ mode: this.mode, key, speaker: session.speaker ?? "" });
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/listen?${query}`);
    this.socket.onmessage = (event) => this.handle(JSON.parse(event.data));
    this.socket.onclose = async () => {
      this.ready = false;
      if (!this.open) return;
      if (this.mode === "push") return this.close("The connection was lost. Look at the last ruling before you say it again.");
      setActivity("voice", "Not listening: waiting for the connection…");
      await sleep(RECONNECT_MS);
      if (this.open) this.connect();
    };
  }

  send(message) {
    if (this.ready) this.socket.send(message);
    else if (this.mode === "push") this.waiting.push(message);
  }

  hear(chunk) {
    const muted = this.mode !== "push" && isSpeaking();
    if (muted && !this.muted) this.send("interrupt");
    this.muted = muted;
    if (!muted) this.send(chunk);
    showLevel(muted ? 0 : Math.sqrt(chunk.reduce((peak, sample) => Math.max(peak, sample), 0) / 32767));
  }

  handle(message) {
    if (message.type === "ready") {
      this.ready = true;
      this.waiting.splice(0).forEach((waiting) => this.send(waiting));
      if (this.mode !== "push") setActivity("voice", this.prompt);
    } else if (message.type === "attentive") {
      if (this.mode !== "push") setActivity("voice", message.attentive ? "Go on, I’m listening…" : this.prompt);
    } else if (message.type === "reply") {
      this.answered = true;
      receive(message.reply);
    } else if (message.type === "suggestion") {
      suggest(message);
    } else if (message.type === "flushed") {
      this.close(this.answered ? "" : "I didn’t catch any words. Hold the button while you talk.");
    } else if (message.type === "error") {
      this.close(message.error);
    }
  }

  /** The button was let go: stop recording, and wait for the answer. */
  async finish() {
    if (this.finishing) return;
    this.finishing = true;
    await Promise.all([this.started, sleep(TAIL_MS)]);
    if (!this.open) return;
    this.release();
    setActivity("voice", this.ready ? "Working out what you said…" : "Loading speech. The first time, this takes a download…");
    this.send("flush");
  }

  release() {
    this.closeMicrophone?.();
    this.control.setAttribute("aria-pressed", false);
    showLevel(0);
  }

  close(message) {
    if (!this.open) return;
    this.open = false;
    this.release();
    this.socket?.close();
    setActivity("voice", "");
    if (message) notify(message);
    if (this.resume) toggle(this.resume);
  }
}

let ear = null;
let pressedAt = 0;

function toggle(mode) {
  const was = ear?.open && ear.mode;
  if (was === "push") return;
  ear?.close();
  if (was !== mode) ear = new Ear(mode, ...STANDING[mode]);
}

function press() {
  if (ear?.open && ear.mode === "push") return ear.finish();
  const resume = ear?.open && ear.mode;
  ear?.close();
  hush();
  pressedAt = Date.now();
  const pushed = new Ear("push", pushButton, "Listening…");
  ear = Object.assign(pushed, { resume });
  setTimeout(() => pushed.finish(), LONGEST_PUSH_MS);
}

/** After a hold, letting go ends the request. After a tap it goes on until the next tap. */
function letGo() {
  if (ear?.mode === "push" && Date.now() - pressedAt > TAP_MS) ear.finish();
}

export function startListening() {
  for (const [mode, [control]] of Object.entries(STANDING)) control.addEventListener("click", () => toggle(mode));
  pushButton.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pushButton.setPointerCapture(event.pointerId);
    press();
  });
  pushButton.addEventListener("lostpointercapture", letGo);
  pushButton.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click with no pointer comes from the keyboard or a screen reader.
  pushButton.addEventListener("click", (event) => event.detail === 0 && press());
  addEventListener("keydown", (event) => event.key === "F2" && !event.repeat && press());
  addEventListener("keyup", (event) => event.key === "F2" && letGo());
}
