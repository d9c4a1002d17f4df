// Everyone at a glance, and the table's own state.

import { drawCard, drawGlance, drawPanel } from "./cards.js";
import { button, byId, h, icon, redraw } from "./dom.js";
import { isDm, on, session, spotlight } from "./session.js";
import { addCharacter, openSheet } from "./sheet.js";

const CROWD = 6;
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
  byId("table").classList.toggle("crowded", cards.length > CROWD);
  centre(byId("glance"), '[aria-pressed="true"]');
  for (const panel of byId("table").querySelectorAll(".panel")) centre(panel, ".marked");
}

/** Scroll a strip sideways, and nothing else, to the one that matters. */
function centre(strip, selector) {
  const [outer, inner] = [strip, strip.querySelector(selector)].map((element) => element?.getBoundingClientRect());
  if (inner) strip.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

export const startTable = () => on("change", drawTable);
