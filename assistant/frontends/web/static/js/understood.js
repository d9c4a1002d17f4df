// What was understood of a turn, part by part. Tapping a part of the last ruling changes it.

import { attempt, closeDialog, field, openDialog, showProblem } from "./dialog.js";
import { button, h } from "./dom.js";
import { carryOut, mayChange } from "./session.js";

/** The words that were said, and what they were taken for where that is something else. */
function drawWords({ part, words, value }) {
  const differs = words && value && !words.toLowerCase().includes(value.toLowerCase());
  return [h("small", {}, part), " ", h("span", {}, words || value), differs && h("b", {}, ` → ${value}`)];
}

function openChange(turn, { request, field: name, part, words, value, choices, typed, optional }) {
  async function change(to) {
    const order = { move: "correct", request: { turn, place: request, field: name, value: to } };
    if (await carryOut([order], to === null ? `without “${words || value}”` : `${part}: ${to}`, showProblem)) closeDialog();
  }
  const input = h("input", { value, required: true, autofocus: true, autocapitalize: "off", maxlength: 200 });
  const choose = (choice) => button(choice, () => (choice === value ? closeDialog() : change(choice)), { "aria-current": String(choice === value) });
  openDialog(
    `Change “${words || value}”`,
    [
      h("p", { class: "hint" }, "The turn is done over, on the same dice."),
      typed &&
        h("form", { class: "row", onsubmit: attempt(() => change(input.value.trim())) }, field(part, input), h("button", { class: "primary" }, "Change")),
      choices.length > 0 && h("div", { class: "buttons options", role: "group", "aria-label": part }, choices.map(choose)),
    ],
    optional ? [button("Leave it out", () => change(null))] : [],
    { narrow: true },
  );
  input.select();
}

export function drawUnderstood({ id, understood, can_change }) {
  const canChange = (part) => can_change && mayChange() && (part.typed || part.optional || part.choices.length > 1);
  const drawPart = (part, index) =>
    h(
      "li",
      { class: [index > 0 && part.request !== understood[index - 1].request && "another"] },
      canChange(part) ? button(drawWords(part), () => openChange(id, part), { title: "Change this" }) : h("span", {}, drawWords(part)),
    );
  const worthShowing = understood.some((part) => part.words || canChange(part));
  return worthShowing && h("ul", { class: "understood", "aria-label": "What was understood" }, understood.map(drawPart));
}
