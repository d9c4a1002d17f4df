// The only way that the page makes elements. Strings become text nodes, so nothing a user wrote is ever markup.

export const byId = (id) => document.getElementById(id);

const present = (child) => child !== null && child !== undefined && child !== false && child !== "";

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (Array.isArray(value)) element.setAttribute(name, value.filter(present).join(" "));
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export const h = (tag, attributes = {}, ...children) => dress(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `/static/icons.svg#${name}` }));

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, attributes = {}) =>
  button(icon(name), onclick, { class: "round quiet", "aria-label": label, title: label, ...attributes });

/** Fill an element anew, and give the focus back to the control with the same data-key. */
export function redraw(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

let noticeTimer;

export function notify(message) {
  const notice = byId("notice");
  notice.textContent = message;
  notice.onclick = () => notify("");
  clearTimeout(noticeTimer);
  if (message) noticeTimer = setTimeout(() => notify(""), 4000 + 60 * message.length);
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
