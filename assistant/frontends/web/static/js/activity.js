// The line above the box that says what is going on. A request under way outranks the microphone.

import { byId } from "./dom.js";

const lines = { request: "", voice: "" };

export function setActivity(source, text) {
  lines[source] = text;
  byId("activity").textContent = lines.request || lines.voice;
}
