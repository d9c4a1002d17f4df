// What the page knows of the campaign, kept in step with the server, and what it can ask for.

import { get, post, postOnce } from "./api.js";
import { byId, notify, sleep } from "./dom.js";

const PAGE = 40;
const MOST_TURNS = 1000;

export const session = { table: null, turns: [], speaker: undefined };

/** "change": `session` is new. "reply": this page got one. "busy": it is waiting for one, or no longer.
 * "campaign": another campaign is open, and "change" is about to follow. */
const events = new EventTarget();
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

/** Resolves when `session` first holds a table. */
export const loaded = new Promise((resolve) => events.addEventListener("change", resolve, { once: true }));

export const isDm = () => session.table.role === "dm";

/** The cards of the characters that this page's player has. */
export const ownCards = () =>
  session.table.cards.filter(({ name }) => session.speaker && session.table.players[name]?.toLowerCase() === session.speaker.toLowerCase());

/** Buttons change the real campaign, so a lesson has none. */
export const mayChange = () => isDm() && !session.table.practice;

let limit = PAGE;
let asked = 0;
let shown = 0;

export async function refresh() {
  const ticket = ++asked;
  // The table comes first, so that its mark is never newer than the turns: a change in between is fetched again.
  const speaker = session.speaker ?? "";
  const table = await get("table", { speaker });
  const turns = await get("history", { limit, speaker });
  if (ticket < shown) return;
  shown = ticket;
  const moved = table.campaign !== session.table?.campaign;
  Object.assign(session, { table, turns });
  if (moved) emit("campaign");
  emit("change");
}

export const hasEarlier = () => session.turns.length >= limit && limit < MOST_TURNS;

export function showEarlier() {
  limit = Math.min(limit + 2 * PAGE, MOST_TURNS);
  return refresh();
}

const untilVisible = () =>
  new Promise((resolve) => (document.hidden ? document.addEventListener("visibilitychange", resolve, { once: true }) : resolve()));

/** Follow the campaign until the server turns this page away; returns its reason. */
export async function follow() {
  let stale = true;
  for (;;) {
    try {
      if (stale) await refresh();
      byId("connection").textContent = "";
      // A browser allows six connections to a server, so hidden tabs must not each hold one.
      await untilVisible();
      const { mark } = await get("changes", { seen: session.table.mark });
      stale = mark !== session.table.mark;
    } catch (error) {
      if (error.status === 401) return error.message;
      byId("connection").textContent = error.status ? error.message : "Connection lost. Trying again…";
      stale = true;
      await sleep(1000);
    }
  }
}

export async function receive(reply) {
  emit("reply", reply);
  await refresh().catch(() => {}); // `follow` catches up
}

let queue = Promise.resolve();

/** Requests go one after another, in the order made. Resolves to whether this one was answered. */
function send(route, body, label, complain = notify) {
  const { campaign } = session.table;
  queue = queue.then(async () => {
    emit("busy", label);
    try {
      await receive(await route({ ...body, campaign }));
      return true;
    } catch (error) {
      complain(error.message);
      return false;
    } finally {
      emit("busy", "");
    }
  });
  return queue;
}

export const say = (text) => send((body) => postOnce("say", body), { text, speaker: session.speaker }, `Working on “${text}”…`);

/** What a button asks for. A second tap, while the first is on its way, is dropped. */
const pending = new Set();

export async function ask(path, body, complain = notify, sender = post) {
  const asking = JSON.stringify([path, body.turn ?? body, body.button, body.name]);
  if (pending.has(asking)) return false;
  pending.add(asking);
  const answered = await send((full) => sender(path, full), body, "", complain);
  pending.delete(asking);
  return answered;
}

/** A typed request names the last change that this page has seen. A refusal is a complaint, so a dialog stays open. */
function typed(path, body, complain) {
  async function sender(...sent) {
    const reply = await postOnce(...sent);
    if (reply.status === "refused") throw new Error(reply.text);
    return reply;
  }
  return ask(path, { ...body, turn: session.table.last_change }, complain, sender);
}

export const press = (button, about = {}, complain = notify) => typed("press", { button, ...about, speaker: session.speaker }, complain);

export const carryOut = (orders, words, complain = notify) => typed("do", { orders, words }, complain);

export const answer = (turn, text) => ask("answer", { turn, text, speaker: session.speaker });

export const spotlight = (name) => ask("spotlight", { name });
