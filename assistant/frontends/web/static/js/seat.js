// A player says who they are and picks their character.

import { get, post } from "./api.js";
import { attempt, closeDialog, field, openDialog } from "./dialog.js";
import { button, h, notify } from "./dom.js";
import { isDm, on, ownCards, refresh, session } from "./session.js";

const storageKey = () => `speaker in ${session.table.campaign}`;

let held = [];

export async function chooseSeat() {
  const { campaign } = session.table;
  const sheets = await get("sheets");
  const mine = ownCards().map(({ name }) => name);
  const yourName = h("input", { maxlength: 60, autocomplete: "given-name" });
  yourName.value = session.speaker ?? "";

  async function become(speaker) {
    held = [];
    localStorage.setItem(storageKey(), speaker);
    session.speaker = speaker;
    await refresh();
    closeDialog();
  }

  const release = () => {
    held = [];
    return post("release", { speaker: session.speaker, campaign });
  };
  const sit = ({ name, player }) =>
    attempt(async () => {
      const speaker = yourName.value.trim() || player;
      if (!speaker) {
        yourName.focus();
        throw new Error(`Give your name first, so that the table knows who plays ${name}.`);
      }
      held = [];
      // Under a new name, the old one would keep its seat.
      if (ownCards().length && speaker !== session.speaker && (!player || mine.includes(name))) await release();
      if (speaker !== player) await post("claim", { speaker, name, campaign });
      await become(speaker);
    });
  const leave = attempt(async () => {
    await release();
    await become(session.speaker);
  });
  const tile = (sheet) => {
    const yours = mine.includes(sheet.name);
    const whose = yours ? "yours" : sheet.player ? `played by ${sheet.player}` : "free";
    return button([h("strong", {}, sheet.name), h("span", { class: "hint" }, whose)], sit(sheet), { class: "tile", "aria-current": String(yours) });
  };
  openDialog(
    "Who are you playing?",
    [
      field("Your name", yourName),
      sheets.length ? h("div", { class: "tiles" }, sheets.map(tile)) : h("p", { class: "hint" }, "The DM has not added the party yet."),
    ],
    mine.length ? [button("Give up my seat", leave)] : [],
  );
}

/** Take the seat that this browser had in this campaign, or ask for one. */
function resumeSeat() {
  if (isDm()) return;
  held = [];
  session.speaker = localStorage.getItem(storageKey()) ?? undefined;
  (session.speaker ? refresh() : chooseSeat()).catch((error) => notify(error.message));
}

function watchSeat() {
  if (session.table.practice) return;
  const now = ownCards().map(({ name }) => name);
  if (held.length && !now.length) notify(`You no longer play ${held.join(" or ")}. Tap your name at the top to pick a character.`);
  held = now;
}

export function startSeat() {
  on("campaign", resumeSeat);
  on("change", watchSeat);
}
