// The turn tracker: who is up, who is still to act, and the way on.

import { button, h, icon } from "./dom.js";
import { isDm, mayChange, on, ownCards, press, session } from "./session.js";

const GROUPS = { up: "Up", later: "To come", done: "Done", unable: "Can’t act" };

/** What is drawn under the pointer next must not take the second half of a double tap. */
const tap = (...pressed) => (event) => event.detail < 2 && press(...pressed);

const ownUp = () => ownCards().map(({ name }) => name).find((name) => session.table.turn?.up.includes(name));

function drawControls({ up, beaten }) {
  const { spotlight, players_end_turns, practice } = session.table;
  const onward = (label, ...pressed) => button(label, tap(...pressed), { class: "primary", "data-key": "next" });
  if (!isDm()) return ownUp() && players_end_turns && !practice && onward("End my turn", "done", { name: ownUp() });
  if (!mayChange()) return null;
  if (beaten) return onward("End the fight", "end fight");
  return [
    button("End the fight", tap("end fight"), { class: "quiet end-fight", "data-key": "end" }),
    up.length ? onward(["Next", icon("next")], "done", { name: up.includes(spotlight) ? spotlight : up[0] }) : onward("Next round", "next"),
  ];
}

function drawGroup(group, names) {
  const drawName = (name) =>
    group === "up" && mayChange()
      ? button(name, tap("done", { name }), { title: `End the turn of ${name}`, "data-key": `done ${name}` })
      : h("span", {}, name);
  return names.length > 0 && h("div", { class: group, role: "group", "aria-label": GROUPS[group] }, h("small", {}, GROUPS[group]), names.map(drawName));
}

export function drawTracker() {
  const { turn } = session.table;
  if (!turn) return null;
  return h(
    "div",
    { class: ["tracker", ownUp() && "yours"], role: "group", "aria-label": "Turn order" },
    h("strong", {}, ownUp() ? `Your turn, ${ownUp()}` : `Round ${turn.round}`),
    h("div", { class: "order" }, Object.keys(GROUPS).map((group) => drawGroup(group, turn[group]))),
    h("div", { class: "onward" }, drawControls(turn)),
  );
}

export const startFightButton = () =>
  mayChange() && !session.table.turn && button([icon("die"), "Roll initiative"], tap("initiative"), { class: "quiet", "data-key": "initiative" });

let called = null;

/** A phone may be face down, or on another view. */
function callPlayer() {
  const call = ownUp() ? `Your turn, ${ownUp()}, in round ${session.table.turn.round}` : "";
  if (call) document.title = `Your turn · ${document.title}`;
  if (call === called) return;
  if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  document.getElementById("call").textContent = called = call;
}

export const startTracker = () => on("change", callPlayer);
