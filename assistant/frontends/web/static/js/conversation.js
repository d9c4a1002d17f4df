// The turns so far, the latest one large, and the box to type in.

import { drawCard, drawPanel, track } from "./cards.js";
import { drawDice } from "./dice.js";
import { button, byId, fill, h, icon, notify } from "./dom.js";
import { chooseSeat } from "./seat.js";
import { answer, ask, hasEarlier, isDm, loaded, mayChange, on, press, say, session, showEarlier } from "./session.js";
import { speak } from "./speaking.js";
import { drawUnderstood } from "./understood.js";

const MORE = "tell me more";
const scroller = byId("scroller");
const list = byId("turns");
const words = byId("words");

function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

const drawBar = ({ label, chance, tone }) => h("li", { class: tone }, h("span", {}, label), track(chance), h("b", {}, percent(chance)));

/** A paragraph a line, with any "Heading:" picked out. An opening sentence that only reads out the chart is left off. */
function drawDetail(detail, bars) {
  const repeatsChart = bars.length > 0 && detail.toLowerCase().startsWith(`${bars[0].label.toLowerCase()} `);
  const lines = (repeatsChart ? detail.replace(/^.*?%\.(\s|$)/, "") : detail).split("\n").filter(Boolean);
  const drawLine = (line) => {
    const [, heading, rest] = (lines.length > 2 && line.match(/^([\p{L} ]{2,20}:)( .*)/u)) || [];
    return h("p", {}, heading ? [h("b", {}, heading), rest] : line);
  };
  return lines.length > 0 && h("div", { class: "detail" }, lines.map(drawLine));
}

const shows = ({ dice, bars, cards, panels }) => [dice, bars, cards, panels].some((some) => some.length > 0);

/** A line that follows the outcome, such as whose turn is next. */
const isAside = (part, index) => index > 0 && part.tone === "plain" && !(part.headline && part.detail) && !shows(part);

function drawPart(part, index, latest) {
  const { headline, detail, tone, dice, bars, cards, panels } = part;
  // A rule's answer is prose, and would be a wall in the type that suits an outcome.
  const length = headline.length > 130 ? "long" : headline.length > 70 && "medium";
  const showCards = latest && cards.length > 0;
  return h(
    "div",
    { class: ["part", tone, isAside(part, index) && "aside"] },
    headline && h("p", { class: ["headline", length] }, headline),
    drawDice(dice),
    bars.length > 0 && h("ul", { class: "odds", "aria-label": "Odds" }, bars.map(drawBar)),
    !showCards && drawDetail(detail, bars),
    showCards && h("div", { class: "cards" }, cards.map((card) => drawCard(card, { whole: true }))),
    latest && panels.length > 0 && h("div", { class: "panels" }, panels.map((panel) => drawPanel(panel))),
  );
}

/** A reply with no parts is plain text, whose first line is the outcome. */
function partsOf(reply) {
  if (reply.parts.length) return reply.parts.filter((part) => part.headline || part.detail || shows(part));
  const [headline, ...rest] = reply.text.split("\n");
  return [{ headline, detail: rest.join("\n"), tone: "plain", dice: [], bars: [], cards: [], panels: [] }];
}

const UNEXPLAINED = ["odds", "rule", "sheet", "help", "why", "undo", "redo", "spotlight", "edit", "note", "notes", "timer", "timers", "tables", "foes", "recap"];

/** What can be done with a turn just now. Each of these names its turn, so it is safe under any of them. */
function offersOf(turn, latest) {
  const { question, redo } = session.table;
  const undid = turn.reply.rulings.some(({ kind }) => kind === "undo");
  return { answer: turn.id === question, change: mayChange() && turn.can_change, undo: mayChange() && turn.can_undo, redo: mayChange() && latest && undid && redo };
}

function drawFollowUps({ id, reply, undone }, latest, offers) {
  const action = (name, label, onclick) => button([icon(name), label], onclick, { class: "quiet" });
  // What is drawn under the pointer after an undo must not take the second half of a double tap.
  const once = (path, turn) => (event) => event.detail < 2 && ask(path, { turn });
  const kinds = reply.rulings.map((ruling) => ruling.kind);
  const actions = [
    latest && !undone && kinds.some((kind) => !UNEXPLAINED.includes(kind)) && action("why", "Why?", (event) => event.detail < 2 && press("why")),
    latest && kinds.includes("rule") && reply.heard !== MORE && action("book", "Tell me more", (event) => event.detail < 2 && press("more")),
    offers.undo && action("undo", "Undo", once("undo", id)),
    offers.redo && action("redo", "Redo", once("redo", offers.redo)),
    latest && reply.speech && action("speaker", "Hear it", () => speak(reply.speech)),
  ];
  return actions.some(Boolean) && h("div", { class: "buttons follow-ups" }, actions.filter(Boolean));
}

function drawTurn(turn, latest, fresh, offers) {
  const { id, reply, undone } = turn;
  const speaker = turn.speaker || (turn.role === "player" && "A player");
  const parts = partsOf(reply);
  const several = parts.filter((part, index) => !isAside(part, index)).length > 1;
  return h(
    "li",
    { class: ["turn", reply.status, latest && "latest", fresh && "fresh", undone && "undone", several && "several"] },
    h(
      "p",
      { class: "heard" },
      speaker && h("b", {}, speaker),
      reply.heard && h("q", {}, reply.heard),
      reply.rulings.some((ruling) => ruling.secret) && h("span", { class: "chip mixed" }, icon("secret"), "Secret"),
      undone && h("span", { class: "chip" }, "Undone"),
    ),
    parts.map((part, index) => drawPart(part, index, latest)),
    !undone && drawUnderstood(turn),
    offers.answer && reply.choices.length > 0 &&
      h("div", { class: "buttons choices" }, reply.choices.map((choice) => button(choice, (event) => event.detail < 2 && answer(id, choice)))),
    drawFollowUps(turn, latest, offers),
  );
}

let drawn = new Map();
let newest = null;

/** Only turns that changed are drawn again, so that the scroll, the focus and a selection stay put. */
function drawTurns() {
  const { turns, table } = session;
  const hadFocus = list.contains(document.activeElement);
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  const last = turns.at(-1);
  const lastKey = `${table.campaign} ${last?.id}`;
  const arrived = lastKey !== newest;
  const fresh = arrived && newest !== null;

  const next = new Map();
  for (const turn of turns) {
    const offers = offersOf(turn, turn === last);
    const key = JSON.stringify([table.campaign, turn.id, turn.undone, turn === last, offers]);
    next.set(key, drawn.get(key) ?? drawTurn(turn, turn === last, fresh && turn === last, offers));
  }
  for (const [key, element] of drawn) if (!next.has(key)) element.remove();
  [...next.values()].forEach((element, index) => {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
  drawn = next;
  newest = lastKey;

  byId("earlier").hidden = !hasEarlier();
  if (arrived) scrollToLatest();
  else scroller.scrollTop = scroller.scrollHeight - fromEnd;
  if (fresh && last) fill(byId("announcer"), h("span", {}, last.reply.text));
  if (hadFocus && !list.contains(document.activeElement)) {
    list.lastElementChild?.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** To the end, unless the latest turn is so tall that its outcome would be out of sight. */
function scrollToLatest() {
  const latest = list.lastElementChild;
  if (latest) scroller.scrollTop = latest.offsetTop - 8;
}

function drawOpening() {
  const { turns, table } = session;
  const opening = byId("opening");
  opening.hidden = turns.length > 0;
  const first = table.cards[0]?.name;
  const ideas = ["roll 2d6", first && `show me ${first}`, "what can I say?"].filter(Boolean);
  fill(
    opening,
    h("img", { src: "/static/favicon.svg", alt: "" }),
    h("h2", {}, "The table is set."),
    h("p", {}, "Type or say what happens, as you would to the table. Henchman rolls the dice and keeps the sheets."),
    h("div", { class: "buttons" }, ideas.map((idea) => button(h("q", {}, idea), () => say(idea)))),
  );
}

const UNSENT = "unsent";
const MOST_ROWS = 6;
const typed = [];
let recalled = 0;

async function submit(event) {
  event.preventDefault();
  if (!session.table) await loaded;
  const text = words.value.trim();
  if (!text) return;
  localStorage.removeItem(UNSENT);
  if (!isDm() && !session.speaker) return chooseSeat().catch((error) => notify(error.message));
  type("");
  recalled = typed.push(text);
  if (await say(text)) return;
  type(words.value || text);
  // A restart changes a shared table's links, and the words must outlast the trip to the new one.
  localStorage.setItem(UNSENT, text);
}

function type(text) {
  words.value = text;
  fitBox();
}

function fitBox() {
  words.rows = Math.min(words.value.split("\n").length, MOST_ROWS);
}

/** Enter sends, so that a pasted block is one turn, and Shift+Enter starts a line. */
function takeKey(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return recall(event);
  event.preventDefault();
  words.form.requestSubmit();
}

function recall(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  // Among several lines the arrows move the caret, until it is at the end that they point to.
  if (!step || (words.value.includes("\n") && words.selectionStart !== (step < 0 ? 0 : words.value.length))) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(typed.length, recalled + step));
  type(typed[recalled] ?? "");
}

/** Keep what is typed and not yet sent, for the next page that opens here. */
export function keepTyping() {
  if (words.value.trim()) localStorage.setItem(UNSENT, words.value);
}

export function startConversation() {
  type(words.value || (localStorage.getItem(UNSENT) ?? ""));
  byId("composer").addEventListener("submit", submit);
  byId("earlier").addEventListener("click", () => showEarlier().catch((error) => notify(error.message)));
  words.addEventListener("keydown", takeKey);
  words.addEventListener("input", fitBox);
  new ResizeObserver(scrollToLatest).observe(scroller);
  document.fonts.addEventListener("loadingdone", scrollToLatest);
  byId("stop-lesson").addEventListener("click", () => press("stop lesson"));
  on("change", () => {
    byId("practice").hidden = !session.table.practice;
    drawOpening();
    drawTurns();
  });
}
