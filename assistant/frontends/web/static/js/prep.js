// The DM's preparation: encounters, the bestiary, random tables, notes and the recap.

import { get } from "./api.js";
import { button, byId, h, icon, iconButton, notify, redraw } from "./dom.js";
import { action, capitalised, drawFold } from "./folds.js";
import { drawRandomTable, openTableEditor } from "./random-tables.js";
import { isDm, on, press, session } from "./session.js";
import { drawCreature, openStatBlock } from "./stat-block.js";
import { showView } from "./views.js";

let shown = null;

const bringOn = async (...pressed) => (await press(...pressed)) && showView("table");

function drawEncounter({ name, foes, notes, away, started }) {
  const drawSquad = ({ count, name: sort, summary }) => h("p", {}, h("b", {}, count === "1" ? sort : `${count} × ${sort}`), " ", h("span", { class: "hint" }, summary));
  const label = away ? "Bring back" : started ? "Run again" : "Start";
  return h(
    "div",
    { class: "topic encounter", role: "group", "aria-label": name },
    h(
      "header",
      {},
      h("h3", {}, capitalised(name)),
      action(name, "Delete", () => press("drop encounter", { name }), "quiet"),
      action(name, label, () => bringOn("start encounter", { name }), !started && "primary"),
    ),
    foes.map(drawSquad),
    notes.map((note) => h("p", { class: "hint" }, capitalised(note))),
  );
}

function drawMonster(monster) {
  const { name, summary } = monster;
  const count = h("input", { value: 1, size: 3, "aria-label": `How many of ${name}`, maxlength: 12, "data-key": `count ${name}` });
  return drawFold(`monster ${name}`, name, summary, [
    h(
      "div",
      { class: "buttons" },
      count,
      action(name, "Add to the table", () => bringOn("add monster", { name, value: count.value || "1" }), "primary"),
      action(name, "Delete", () => press("drop monster", { name }), "quiet"),
    ),
    drawCreature(monster),
  ]);
}

// One box for good, so that a half-written note outlasts a change at the table.
const noteBox = h("input", { required: true, "aria-label": "A new note", placeholder: "Write a note…", maxlength: 2000, "data-key": "note" });

async function addNote(event) {
  event.preventDefault();
  const value = noteBox.value;
  noteBox.value = "";
  if (!(await press("note", { value }))) noteBox.value ||= value;
}

const drawNote = ({ number, text }) =>
  h("li", {}, h("span", {}, text), iconButton("close", `Delete the note: ${text}`, () => press("delete note", { value: String(number) })));

const drawSection = (title, extra, items, hint) =>
  h("section", { "aria-label": title }, h("div", { class: "heading" }, h("h2", { class: "eyebrow" }, title), extra), items.length ? items : h("p", { class: "hint" }, hint));

const adder = (label, onclick) => button([icon("plus"), label], onclick, { class: "quiet", "data-key": label });

async function load() {
  if (!isDm() || document.body.dataset.view !== "prep") return;
  const [prep, tables] = await Promise.all([get("prep"), get("tables")]);
  byId("prep").inert = session.table.practice; // this is the real campaign's
  if (shown === (shown = JSON.stringify([prep, tables]))) return;
  const { encounters, bestiary, notes, recap, library } = prep;
  const shelved = Object.values(library).flat();
  const story = h("dl", { class: "rows" }, recap.map(([title, text]) => h("div", {}, h("dt", {}, title), h("dd", {}, text))));
  redraw(
    byId("prep"),
    drawSection("Encounters", null, encounters.map(drawEncounter), "Say “prep an encounter called the barrow: four goblins”, and start it here."),
    drawSection("Bestiary", adder("Paste a stat block", openStatBlock), bestiary.map(drawMonster), "Monsters that you keep here can join any fight."),
    shelved.length > 0 && h("p", { class: "hint" }, `In your library: ${shelved.join(", ")}.`),
    drawSection("Random tables", adder("Add a table", () => openTableEditor()), tables.map(drawRandomTable), "Type in or import your mishaps and treasure. Roll them here, or say “roll on the mishap table”."),
    drawSection("Notes", null, [
      h("form", { class: "row", onsubmit: addNote }, noteBox, h("button", {}, "Note it")),
      h("ul", { class: "notes" }, notes.toReversed().map(drawNote)),
    ]),
    drawSection("The session so far", null, recap.length ? [story] : [], "Nothing has happened yet."),
  );
}

export function startPrep() {
  const loadOrSay = () => session.table && load().catch((error) => notify(error.message));
  on("change", loadOrSay);
  document.querySelector('.views [data-view="prep"]').addEventListener("click", loadOrSay);
}
