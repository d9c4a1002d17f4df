// Everyone at a glance, and the table's own state.

import { drawCard, drawGlance, drawPanel } from "./cards.js";
import { button, byId, h, icon, redraw } from "./dom.js";
import { isDm, on, session, spotlight } from "./session.js";
import { addCharacter, openSheet } from "./sheet.js";

const SIDES = { party: "The party", foes: "Foes" };

function controls({ name }) {
  const spotlit = name === session.table.spotlight;
  const onOpen = () => openSheet(name);
  return { spotlit, onOpen, onPick: isDm() && !spotlit ? () => spotlight(name) : onOpen };
}

function drawSide([side, title]) {
  const cards = session.table.cards.filter((card) => card.side === side);
  if (!cards.length) return null;
  return h(
    "section",
    {},
    h("h2", { class: "eyebrow" }, title),
    h("div", { class: "cards" }, cards.map((card) => drawCard(card, controls(card)))),
  );
}

function drawTable() {
  const { cards, panels } = session.table;
  redraw(
    byId("table"),
    panels.length > 0 && h("div", { class: "panels" }, panels.map(drawPanel)),
    Object.entries(SIDES).map(drawSide),
    !cards.length && h("p", { class: "hint" }, "Nobody is at the table yet."),
    isDm() && button([icon("plus"), "Add a character"], addCharacter, { class: "quiet", "data-key": "add" }),
  );
  redraw(byId("glance"), cards.map((card) => drawGlance(card, controls(card))));
  const strip = byId("glance");
  const lit = strip.querySelector('[aria-pressed="true"]');
  if (lit) strip.scrollLeft = lit.offsetLeft - (strip.clientWidth - lit.offsetWidth) / 2;
}

export const startTable = () => on("change", drawTable);
