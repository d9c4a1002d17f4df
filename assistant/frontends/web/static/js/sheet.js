// A character's sheet: to edit for the DM, to read for a player.

import { get, post, request } from "./api.js";
import { drawCard } from "./cards.js";
import { attempt, closeDialog, field, openDialog } from "./dialog.js";
import { button, h, notify } from "./dom.js";
import { editor } from "./fields.js";
import { isDm, receive, refresh, session } from "./session.js";

const formButtons = (label) => [button("Cancel", closeDialog, { class: "quiet" }), h("button", { class: "primary", form: "sheet" }, label)];

async function editSheet(name) {
  const { campaign } = session.table;
  const [sheets, schema] = await Promise.all([get("sheets"), get("sheet-schema")]);
  const sheet = sheets.find((each) => each.name === name);
  if (!sheet) throw new Error(`${name} is no longer at the table.`);
  const form = editor("", schema, sheet, schema.definitions);
  const before = form.read();

  const save = attempt(async () => {
    // Only what was changed here is sent, so that harm taken while the sheet was open is kept.
    const changed = Object.entries(form.read()).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]));
    if (changed.length) await receive(await post("edit", { name, fields: Object.fromEntries(changed), campaign }));
    closeDialog();
  });
  openDialog(name, h("form", { id: "sheet", onsubmit: save }, form.element), formButtons("Save"));
}

export function openSheet(name) {
  if (isDm()) editSheet(name).catch((error) => notify(error.message));
  else openDialog(name, drawCard(session.table.cards.find((card) => card.name === name), { whole: true }));
}

export function addCharacter() {
  const { game, campaign } = session.table;
  const name = h("input", { required: true, autofocus: true });
  const side = h("select", {}, h("option", { value: "party" }, "The party"), h("option", { value: "foes" }, "Foes"));
  const add = attempt(async () => {
    const body = JSON.stringify({ game, characters: [{ name: name.value, side: side.value }] });
    const response = await request(`import?${new URLSearchParams({ filename: "character.json", campaign })}`, { method: "POST", body });
    const { names } = await response.json();
    await refresh();
    await editSheet(names[0]);
  });
  const fields = h("div", { class: "fields" }, field("Name", name, true), field("Side", side, true));
  openDialog("A new character", h("form", { id: "sheet", onsubmit: add }, fields), formButtons("Add"));
}
