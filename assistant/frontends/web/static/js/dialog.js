// The page's one modal dialog.

import { button, byId, fill, h, iconButton } from "./dom.js";

const dialog = byId("dialog");
const problem = h("p", { class: "problem", role: "alert" });

let hasEdits = () => false;

export const closeDialog = () => dialog.close();

/** Close it, unless that would lose something that was typed. */
function leave(event) {
  event.preventDefault();
  if (!hasEdits()) return closeDialog();
  const stay = button("Keep editing", () => fill(problem));
  fill(problem, h("span", { class: "buttons" }, "Your changes are not saved.", button("Discard them", closeDialog), stay));
}

// A browser may close on a second Escape without asking, so the key is taken before it gets that far.
dialog.addEventListener("keydown", (event) => event.key === "Escape" && leave(event));
dialog.addEventListener("cancel", (event) => event.target === dialog && leave(event));

export const showProblem = (message) => fill(problem, message);

export function openDialog(title, body, footer = [], { edited = () => false, wide = false, narrow = false } = {}) {
  hasEdits = edited;
  dialog.classList.toggle("wide", wide);
  dialog.classList.toggle("narrow", narrow);
  fill(
    dialog,
    h("header", {}, h("h2", { id: "dialog-title" }, title), iconButton("close", "Close", leave)),
    h("div", { class: "dialog-body", tabindex: 0 }, body),
    fill(problem),
    footer.length > 0 && h("footer", { class: "buttons" }, footer),
  );
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector(".dialog-body")).focus();
}

/** An event handler that runs one at a time. A failure is shown in the dialog, and what was typed stays. */
export function attempt(action) {
  let running = false;
  return async (event) => {
    event?.preventDefault();
    if (running) return;
    running = true;
    fill(problem);
    try {
      await action(event);
    } catch (error) {
      fill(problem, error.message);
    } finally {
      running = false;
    }
  };
}

export const field = (label, control, wide = false) => h("label", { class: ["field", wide && "wide"] }, h("span", {}, label), control);

export const check = (label, control) => h("label", { class: "check" }, control, h("span", {}, label));
