// Cards and panels, drawn from the data that a game gives. Nothing here knows a game.

import { button, h, icon, iconButton } from "./dom.js";

const MOST_NOTCHES = 12;

export function track(share, notches = 0) {
  const notched = notches > 1 && notches <= MOST_NOTCHES;
  return h(
    "span",
    { class: ["track", notched && "notched"], "--notches": notches, "--share": Math.min(1, Math.max(0, share)) },
    h("i"),
  );
}

const shareOf = ({ value, maximum }) => (maximum > 0 ? value / maximum : 0);

function meterTone(meter) {
  const left = meter.fills ? 1 - shareOf(meter) : shareOf(meter);
  if (left <= 0.25 && meter.maximum > 0) return "bad";
  return meter.fills || left <= 0.5 ? "mixed" : "good";
}

function drawMeter(meter) {
  const { label, value, maximum } = meter;
  return h(
    "div",
    { class: ["meter", meterTone(meter)] },
    h("span", {}, label),
    h("span", {}, h("b", {}, value), h("span", { class: "of" }, " of "), maximum),
    track(shareOf(meter), maximum),
  );
}

const pairs = (style, list) =>
  list.length > 0 && h("dl", { class: style }, list.map(([label, text]) => h("div", {}, h("dt", {}, label), h("dd", {}, text))));

/** `whole` adds the full sheet; `onPick`, `onOpen` and `onQuick` make the card a control; `stage` is its place in the round. */
export function drawCard(card, { spotlit = false, whole = false, own = false, stage, onPick, onOpen, onQuick } = {}) {
  const name = onPick
    ? button(card.name, onPick, { class: "name", "aria-pressed": String(spotlit), "data-key": `pick ${card.name}` })
    : card.name;
  return h(
    "article",
    { class: ["card", spotlit && "spotlit", own && "own", card.down && "down", stage], "aria-label": card.name },
    h(
      "header",
      {},
      h("div", {}, h("h3", {}, name), card.note && h("p", { class: "note" }, card.note)),
      onQuick &&
        iconButton("heart", `Harm, heal or mark ${card.name}`, onQuick, { class: "round quiet open-sheet quick", "data-key": `quick ${card.name}` }),
      onOpen &&
        iconButton("sheet", `Open the sheet of ${card.name}`, onOpen, { class: "round quiet open-sheet", "data-key": `open ${card.name}` }),
    ),
    spotlit && h("span", { class: "eyebrow spotlight-tag" }, "Spotlight"),
    card.meters.length > 0 && h("div", { class: "meters" }, card.meters.map(drawMeter)),
    pairs("facts", card.facts),
    card.conditions.length > 0 &&
      h("ul", { class: "conditions", "aria-label": "Conditions" }, card.conditions.map((word) => h("li", { class: "chip bad" }, word))),
    whole && pairs("rows", card.rows),
  );
}

/** A name and its meters, small enough for a strip across a phone. */
export const drawGlance = (card, { spotlit, onPick }) =>
  button(
    [h("span", {}, card.name), card.meters.slice(0, 2).map((meter) => h("span", { class: meterTone(meter) }, track(shareOf(meter))))],
    onPick,
    { "aria-pressed": String(spotlit), "data-key": card.name },
  );

/** It folds to its title. `onFold` is told when someone does that. */
export function drawPanel({ title, columns, rows, marked }, { open = true, onFold } = {}) {
  const cells = (tag, texts) =>
    texts.map((text, index) => h(text || tag === "td" ? tag : "td", index === marked ? { class: "marked", "aria-current": "true" } : {}, text));
  const style = ["panel", marked !== null && "sequence", columns[0] === "" && "labelled"];
  if (!rows.length) return h("p", { class: [...style, "eyebrow"] }, title);
  const panel = h(
    "details",
    { class: style, open },
    h("summary", { class: "eyebrow", "data-key": `panel ${title}`, onclick: () => onFold?.(panel.open) }, title, icon("down")),
    h(
      "div",
      { class: "panel-body", tabindex: 0, role: "group", "aria-label": title },
      h(
        "table",
        {},
        columns.some(Boolean) && h("thead", {}, h("tr", {}, cells("th", columns))),
        h("tbody", {}, rows.map((row) => h("tr", {}, cells("td", row)))),
      ),
    ),
  );
  return panel;
}
