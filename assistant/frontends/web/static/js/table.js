// Everyone at a glance, and the table's own state.

import { drawCard, drawGlance, drawPanel } from "./cards.js";
import { button, byId, h, icon, notify, redraw } from "./dom.js";
import { openQuick } from "./quick.js";
import { mayChange, on, ownCards, session, spotlight } from "./session.js";
import { addCharacter, openSheet } from "./sheet.js";
import { drawTracker, startFightButton } from "./tracker.js";
import { wide } from "./views.js";

const CROWD = 6;
const table = byId("table");

/** Whether each panel was last folded or opened by hand. Its title's numbers change with the round. */
const folded = JSON.parse(localStorage.getItem("folded") ?? "{}");
const foldKey = (title) => title.replace(/\d+/g, "");

function drawFolding(panel) {
  const onFold = (shut) => {
    folded[foldKey(panel.title)] = shut;
    localStorage.setItem("folded", JSON.stringify(folded));
  };
  return drawPanel(panel, { open: !folded[foldKey(panel.title)], onFold });
}

/** A fight must fit the screen, so panels fold until it does: notes, then the orders that the tracker repeats, then the
 * tallest. One that was opened by hand stays open. */
function makeRoom() {
  const foldable = [...table.querySelectorAll(".panel[open]")].filter((panel) => !(foldKey(panel.firstChild.textContent) in folded));
  const need = (panel) => (!panel.querySelector("td + td") ? 0 : panel.matches(".sequence") ? 1 : 2);
  foldable.sort((a, b) => need(a) - need(b) || b.offsetHeight - a.offsetHeight);
  const overflows = () => table.scrollHeight > table.clientHeight;
  for (const panel of foldable) if (overflows()) panel.open = false;
  // Where even that is not enough, the table scrolls anyway, and nothing is gained.
  if (overflows()) for (const panel of foldable) panel.open = true;
}

function controls({ name }) {
  const spotlit = name === session.table.spotlight;
  const onOpen = () => openSheet(name);
  const onQuick = mayChange() && (() => openQuick(name).catch((error) => notify(error.message)));
  const stage = ["up", "done"].find((group) => session.table.turn?.[group].includes(name));
  return { spotlit, stage, onQuick, onOpen, onPick: mayChange() && !spotlit ? () => spotlight(name) : onOpen };
}

const drawGroup = (title, cards, extra) =>
  cards.length > 0 &&
  h("section", {}, h("div", { class: "heading" }, h("h2", { class: "eyebrow" }, title), extra), h("div", { class: "cards" }, cards));

function drawTable() {
  const { cards, panels } = session.table;
  const own = ownCards();
  const side = (name) => cards.filter((card) => card.side === name && !own.includes(card)).map((card) => drawCard(card, controls(card)));
  const [party, foes] = [side("party"), side("foes")];
  const add = mayChange() && button([icon("plus"), "Add a character"], addCharacter, { class: "quiet", "data-key": "add" });
  table.classList.toggle("crowded", cards.length > CROWD && !own.length);
  redraw(
    table,
    drawGroup("Your sheet", own.map((card) => drawCard(card, { spotlit: controls(card).spotlit, whole: true, own: true }))),
    drawTracker(),
    panels.length > 0 && h("div", { class: "panels" }, panels.map(drawFolding)),
    drawGroup(own.length ? "The rest of the party" : "The party", party, add),
    drawGroup("Foes", foes, party.length ? startFightButton() : add),
    !cards.length && [h("p", { class: "hint" }, "Nobody is at the table yet."), add],
  );
  redraw(byId("own"), own.map((card) => drawCard(card, { ...controls(card), own: true })));
  redraw(byId("turn-strip"), drawTracker());
  redraw(byId("glance"), cards.map((card) => drawGlance(card, controls(card))));
  if (wide.matches && !own.length) makeRoom();
  centre(byId("glance"), '[aria-pressed="true"]');
  for (const panel of table.querySelectorAll(".panel-body")) centre(panel, ".marked");
}

/** Scroll a strip sideways, and nothing else, to the one that matters. */
function centre(strip, selector) {
  const [outer, inner] = [strip, strip.querySelector(selector)].map((element) => element?.getBoundingClientRect());
  if (inner) strip.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

export function startTable() {
  on("change", drawTable);
  const drawAgain = () => session.table && drawTable();
  new ResizeObserver(drawAgain).observe(table, { box: "border-box" });
  document.fonts.addEventListener("loadingdone", drawAgain);
}
