// A player says who they are and picks their character.

import { get, post } from "./api.js";
import { attempt, closeDialog, field, openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { refresh, session } from "./session.js";

const storageKey = () => `speaker in ${session.table.campaign}`;

/** Take the seat that this browser had in this campaign; says whether there was one. */
export function resumeSeat() {
  session.speaker = localStorage.getItem(storageKey()) ?? undefined;
  return session.speaker !== undefined;
}

export async function chooseSeat() {
  const sheets = await get("sheets");
  const yourName = h("input", { maxlength: 60, autocomplete: "given-name" });
  yourName.value = session.speaker ?? "";

  const sit = ({ name, player }) =>
    attempt(async () => {
      const speaker = yourName.value.trim() || player;
      if (!speaker) {
        yourName.focus();
        throw new Error(`Give your name first, so that the table knows who plays ${name}.`);
      }
      if (speaker !== player) await post("claim", { speaker, name, campaign: session.table.campaign });
      localStorage.setItem(storageKey(), speaker);
      resumeSeat();
      await refresh();
      closeDialog();
    });
  const tile = (sheet) =>
    button([h("strong", {}, sheet.name), h("span", { class: "hint" }, sheet.player ? `played by ${sheet.player}` : "free")], sit(sheet), {
      class: "tile",
    });
  openDialog("Who are you playing?", [
    field("Your name", yourName),
    sheets.length ? h("div", { class: "tiles" }, sheets.map(tile)) : h("p", { class: "hint" }, "The DM has not added the party yet."),
  ]);
}
