// What an open microphone nearly acted on. It is kept nowhere, and does nothing unless it is tapped.

import { button, byId, fill, h, iconButton } from "./dom.js";
import { carryOut, on, session } from "./session.js";

const LASTS_MS = 20_000;
let timer;
let mark;

const withdraw = () => fill(byId("suggestion"));

export function suggest({ heard, text, orders }) {
  const take = () => withdraw() && carryOut(orders, heard);
  fill(byId("suggestion"), button([h("q", {}, heard), h("b", {}, text)], take), iconButton("close", "Not that", withdraw));
  mark = session.table.mark;
  clearTimeout(timer);
  timer = setTimeout(withdraw, LASTS_MS);
}

export const startSuggestions = () => on("change", () => session.table.mark !== mark && withdraw());
