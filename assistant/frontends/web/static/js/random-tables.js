// The DM's random tables: read, rolled, written and imported.

import { upload } from "./api.js";
import { attempt, check, closeDialog, field, openDialog } from "./dialog.js";
import { button, h, notify } from "./dom.js";
import { action, drawFold, opened } from "./folds.js";
import { ask, refresh, session } from "./session.js";
import { showView } from "./views.js";

const span = ({ low, high }, dash) => (low === high ? String(low) : `${low}${dash}${high}`);

async function roll(name, secret) {
  if (await ask("tables/roll", { name, secret, turn: session.table.last_change })) showView("talk");
}

/** For a new table, typed or from a file, or to change `table`. */
export function openTableEditor(table) {
  const { campaign } = session.table;
  const name = h("input", { maxlength: 60, placeholder: "Mishap", value: table?.name, readonly: Boolean(table), autofocus: !table });
  const written = table?.rows.map((row) => `${span(row, "-")}. ${row.text}`).join("\n") ?? "";
  const rows = h("textarea", { rows: 12, placeholder: "1-2. The torch goes out\n3-5. A strap breaks\n6. 1d4 rats" }, written);
  const replace = h("input", { type: "checkbox", checked: Boolean(table) });

  async function send(filename, body, title) {
    const { names, notes = [] } = await upload("import", { tables: true, filename, name: title, replace: replace.checked, campaign }, body);
    names.forEach((each) => opened.add(`table ${each}`));
    await refresh();
    closeDialog();
    notify(notes.join(" "));
  }

  const save = attempt(() => {
    if (!name.value.trim()) throw new Error("Give the table a name, such as “mishap”.");
    // A table keeps its dice, which its rows alone may not tell, for as long as it keeps its rolls.
    const ends = rows.value.trim().split("\n").map((line) => line.match(/^\s*(?:\d+-)?(\d+)/)?.[1]);
    const dice = table && Number(ends.at(-1)) === table.rows.at(-1).high ? table.dice : "";
    return send(`${name.value.trim()}.md`, rows.value, `${name.value} ${dice}`);
  });
  const importFile = attempt(() => {
    const [file] = picker.files;
    picker.value = ""; // so that the same file, mended, can be picked again
    return send(file.name, file, name.value.trim());
  });
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.md,.txt,.xlsx,.ods", hidden: true, onchange: importFile });
  const form = h(
    "form",
    { id: "random-table", class: "stack", onsubmit: save },
    field("Name", name),
    field("Entries, one to a line, with or without their rolls", rows),
    !table && h("div", { class: "buttons" }, picker, button("Import a file instead…", () => picker.click()), check("Replace one of the same name", replace)),
  );
  const footer = [button("Cancel", closeDialog, { class: "quiet" }), h("button", { class: "primary", form: "random-table" }, "Save")];
  openDialog(table ? `The ${table.name} table` : "A new random table", form, footer, { edited: () => rows.value !== written });
}

export function drawRandomTable(table) {
  const { name, dice, rows } = table;
  return drawFold(`table ${name}`, name, dice, [
    h(
      "div",
      { class: "buttons" },
      action(name, "Roll", () => roll(name, false), "primary"),
      action(name, "Roll in secret", () => roll(name, true)),
      action(name, "Change", () => openTableEditor(table), "quiet"),
      action(name, "Delete", () => ask("tables/delete", { name, turn: session.table.last_change }), "quiet"),
    ),
    h("table", { class: "entries" }, h("tbody", {}, rows.map((row) => h("tr", {}, h("th", { scope: "row" }, span(row, "–")), h("td", {}, row.text))))),
  ]);
}
