// The prep view's entries, which stay open or shut when it is drawn again.

import { button, h, icon } from "./dom.js";

export const opened = new Set();

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const action = (owner, label, onclick, style) => button(label, onclick, { class: style, "data-key": `${label} ${owner}` });

export const drawFold = (key, title, hint, body) =>
  h(
    "details",
    { class: "topic", open: opened.has(key), ontoggle: ({ target }) => (target.open ? opened.add(key) : opened.delete(key)) },
    h("summary", { "data-key": key }, capitalised(title), h("span", { class: "hint" }, hint), icon("down")),
    h("div", {}, body),
  );
