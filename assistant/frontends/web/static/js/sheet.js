// A character's sheet: to edit for the DM, to read for a player.

import { get, post } from "./api.js";
import { drawCard } from "./cards.js";
import { attempt, closeDialog, field, openDialog } from "./dialog.js";
import { button, h, notify } from "./dom.js";
import { mayChange, receive, session } from "./session.js";
import { sheetForm } from "./sheet-form.js";

const PAUSE_MS = 200;

const formButtons = (label) => [button("Cancel", closeDialog, { class: "quiet" }), h("button", { class: "primary", form: "sheet" }, label)];

async function editSheet(name) {
  const { campaign } = session.table;
  const preview = (changes) => post("preview", { name, campaign, ...changes });
  const [opening, schema, layout] = await Promise.all([preview({ fields: {} }), get("sheet-schema"), get("sheet-layout")]);
  const form = sheetForm(opening.sheet, schema, layout);
  form.follow(opening);

  async function follow() {
    try {
      const { fields, was } = form.changes();
      const { name: _, ...figures } = fields;
      const result = await preview({ fields: figures, was });
      if (JSON.stringify(form.changes().fields) === JSON.stringify(fields)) form.follow(result);
    } catch {
      // Half-typed figures are often no good. Save says what is wrong with finished ones.
    }
  }
  let timer;
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(follow, PAUSE_MS);
  };

  function edited() {
    try {
      return Object.keys(form.changes().fields).length > 0;
    } catch {
      return true; // something is half typed
    }
  }

  // Only what was changed here is sent, so that what happened at the table while the sheet was open is kept.
  const save = attempt(async () => {
    const changes = form.changes();
    if (edited()) await receive(await post("edit", { name, campaign, ...changes }));
    closeDialog();
  });
  openDialog(name, h("form", { id: "sheet", onsubmit: save, oninput }, form.element), formButtons("Save"), { edited, wide: true });
}

export function openSheet(name) {
  if (mayChange()) editSheet(name).catch((error) => notify(error.message));
  else openDialog(name, drawCard(session.table.cards.find((card) => card.name === name), { whole: true }));
}

export function addCharacter() {
  const { campaign } = session.table;
  const name = h("input", { required: true, autofocus: true, maxlength: 60 });
  const side = h("select", {}, h("option", { value: "party" }, "The party"), h("option", { value: "foes" }, "Foes"));
  const add = attempt(async () => {
    if (!name.value.trim()) throw new Error("Give them a name.");
    const reply = await post("characters", { name: name.value, side: side.value, campaign });
    await receive(reply);
    await editSheet(reply.rulings[0].who);
  });
  const fields = h("div", { class: "fields" }, field("Name", name, true), field("Side", side, true));
  openDialog("A new character", h("form", { id: "sheet", onsubmit: add }, fields), formButtons("Add"));
}
