// The page's one modal dialog.

import { byId, fill, h, iconButton } from "./dom.js";

const dialog = byId("dialog");
const problem = h("p", { class: "problem", role: "alert" });

export const closeDialog = () => dialog.close();

export function openDialog(title, body, footer = []) {
  fill(
    dialog,
    h("header", {}, h("h2", { id: "dialog-title" }, title), iconButton("close", "Close", closeDialog)),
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
