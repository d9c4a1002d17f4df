// Dice in their own shapes. Those that counted are solid, and the others are outlines.

import { h, svg } from "./dom.js";

const MOST_DRAWN = 40;
const KITE = { outline: "M24 2L46 22V29L24 46 2 29V22Z", facets: "M24 2L38 31 24 38 10 31ZM2 29L10 31M46 29L38 31M24 38V46", y: 25 };
const ROUND = { outline: "M24 3a21 21 0 1 0 0.01 0Z", y: 24 };
const SHAPES = {
  4: { outline: "M24 3L47 43H1Z", y: 30 },
  6: { outline: "M11 5H37Q43 5 43 11V37Q43 43 37 43H11Q5 43 5 37V11Q5 5 11 5Z", y: 24 },
  8: { outline: "M24 1L46 24 24 47 2 24Z", facets: "M2 24L24 38 46 24", y: 23 },
  10: KITE,
  12: { outline: "M24 2L37 6 45 17V31L37 42 24 46 11 42 3 31V17L11 6Z", facets: "M24 8L39 19 33 37H15L9 19ZM24 8V2M39 19L45 17M33 37L37 42M15 37L11 42M9 19L3 17", y: 24 },
  20: { outline: "M24 1L44 12.5V35.5L24 47 4 35.5V12.5Z", facets: "M24 6L41 35H7ZM4 12.5L24 6 44 12.5 41 35 24 47 7 35Z", y: 25 },
  100: KITE,
};

function drawDie({ sides, face, counted }) {
  const shape = SHAPES[sides] ?? ROUND;
  const label = `d${sides} shows ${face}${counted ? "" : ", not counted"}`;
  return svg(
    "svg",
    { class: ["die", counted && "counted"], viewBox: "0 0 48 48", role: "img", "aria-label": label },
    svg("title", {}, label),
    svg("path", { class: "outline", d: shape.outline }),
    shape.facets && svg("path", { class: "facets", d: shape.facets }),
    svg("text", { x: 24, y: shape.y, "font-size": face > 99 ? 14 : 20 }, face),
  );
}

export function drawDice(dice) {
  if (!dice.length) return null;
  const rest = dice.length - MOST_DRAWN;
  return h(
    "div",
    { class: ["dice", dice.length > 10 && "many"] },
    dice.slice(0, MOST_DRAWN).map(drawDie),
    rest > 0 && h("span", { class: "hint" }, `and ${rest} more`),
  );
}
