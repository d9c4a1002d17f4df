// A pasted stat block, seen as a card before it is kept.

import { post } from "./api.js";
import { drawCard } from "./cards.js";
import { attempt, closeDialog, field, openDialog, showProblem } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { ask, session } from "./session.js";

const PLACES = { party: "Add to the party", foes: "Add to the foes", bestiary: "Keep in the bestiary" };

export const drawCreature = ({ card, notes }) => [
  drawCard(card, { whole: true }),
  notes.length > 0 && h("p", { class: "hint" }, h("b", {}, "Only noted, and not used in rolls: "), notes.join("; ")),
];

export function openStatBlock() {
  const { campaign } = session.table;
  const shown = h("div", { class: "stack tried", "aria-live": "polite" });
  let sheets = [];

  function show(found) {
    sheets = found.map(({ sheet }) => sheet);
    fill(shown, found.length ? found.map(drawCreature) : h("p", { class: "hint" }, "Its card shows here before anything is added."));
    for (const each of keepers) each.disabled = !found.length;
  }
  const read = attempt(async () => {
    const text = block.value.trim();
    if (!text) throw new Error("Paste a stat block first.");
    const found = await post("prep/preview", { text, campaign });
    if (text === block.value.trim()) show(found);
  });
  const keep = (where) => async () => (await ask("prep/keep", { sheets, where, turn: session.table.last_change }, showProblem)) && closeDialog();

  const block = h("textarea", { rows: 11, autofocus: true, oninput: () => show([]), onpaste: () => setTimeout(read) });
  const keepers = Object.entries(PLACES).map(([where, label]) => button(label, keep(where), { class: where === "bestiary" && "primary" }));
  show([]);
  const paste = h("div", { class: "stack" }, field("The stat block, with its name first", block), button("Show the card", read));
  openDialog("Paste a stat block", h("div", { class: "beside" }, paste, shown), keepers, { edited: () => block.value.trim() !== "", wide: true });
}
