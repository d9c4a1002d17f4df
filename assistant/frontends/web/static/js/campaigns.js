// Starting and switching campaigns, and sheets in and out.

import { get, post, request, upload } from "./api.js";
import { attempt, check, closeDialog, field, openDialog } from "./dialog.js";
import { button, h, notify } from "./dom.js";
import { refresh, session } from "./session.js";

const FORMATS = { yaml: "YAML", json: "JSON", csv: "CSV" };

const section = (title, ...children) => h("section", { class: "stack" }, h("h3", { class: "eyebrow" }, title), children);

async function moveTo(route, body) {
  await post(route, body);
  await refresh();
  closeDialog();
}

function drawShelf(campaigns, games) {
  const title = (game) => games.find(({ id }) => id === game)?.title ?? game;
  const tile = ({ name, game }) =>
    button([h("strong", {}, name), h("span", { class: "hint" }, title(game))], attempt(() => moveTo("campaigns/open", { name })), {
      class: "tile",
      "aria-current": String(name === session.table.campaign),
    });
  return section("Switch to", h("div", { class: "tiles" }, campaigns.map(tile)));
}

function drawStarter(games) {
  const chosen = session.table.game ?? games[0]?.id;
  const name = h("input", { required: true, maxlength: 60, placeholder: "Friday night" });
  const sample = h("input", { type: "checkbox" });
  const tile = ({ id, title }) =>
    h("label", { class: "tile" }, h("input", { type: "radio", name: "game", value: id, checked: id === chosen }), h("strong", {}, title));
  const start = attempt(({ target }) =>
    moveTo("campaigns", { name: name.value.trim(), game: new FormData(target).get("game"), sample: sample.checked }),
  );
  return section(
    "Start a new one",
    h(
      "form",
      { class: "stack", onsubmit: start },
      h("fieldset", { class: "tiles", "aria-label": "Game" }, games.map(tile)),
      field("Campaign name", name),
      h("div", { class: "buttons" }, h("button", { class: "primary" }, "Start"), check("With the sample party", sample)),
    ),
  );
}

async function download(format) {
  const file = await (await request(`export?format=${format}`)).blob();
  const link = h("a", { href: URL.createObjectURL(file), download: `${session.table.campaign}.${format}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function drawFiles() {
  const { campaign } = session.table;
  const replace = h("input", { type: "checkbox" });
  const importFile = attempt(async () => {
    const [file] = picker.files;
    picker.value = ""; // so that the same file, mended, can be picked again
    const { names, notes = [] } = await upload("import", { filename: file.name, replace: replace.checked, campaign }, file);
    await refresh();
    closeDialog();
    notify([`Imported ${new Intl.ListFormat("en").format(names)}.`, ...notes].join(" "));
  });
  const picker = h("input", { type: "file", accept: ".yml,.yaml,.json,.csv,.tsv,.txt,.md,.xlsx,.ods", hidden: true, onchange: importFile });
  const exports = Object.entries(FORMATS).map(([format, label]) =>
    button(label, attempt(() => download(format)), { "aria-label": `Export ${label}` }),
  );
  return section(
    `The sheets of ${campaign}`,
    h("div", { class: "buttons" }, picker, button("Import a file…", () => picker.click()), check("Replace those with the same name", replace)),
    h("div", { class: "buttons" }, h("span", {}, "Export as"), exports),
  );
}

export async function openCampaigns() {
  const { campaigns, games } = await get("campaigns");
  openDialog("Campaigns", [campaigns.length > 1 && drawShelf(campaigns, games), drawStarter(games), drawFiles()]);
}
