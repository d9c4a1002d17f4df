// A sheet laid out as its game lays it out, and the changes that have been made to it.

import { field } from "./dialog.js";
import { fill, h } from "./dom.js";
import { editor, lines, resolve, words } from "./fields.js";

const NOTES = "described_as.notes";

const at = (value, path) => path.split(".").reduce((held, step) => held?.[step], value);
const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Each [dotted path, before, after] that differs. */
const differences = (path, before, after) =>
  isRecord(before) && isRecord(after) && ![...Object.keys(before), ...Object.keys(after)].some((key) => key.includes("."))
    ? Object.keys({ ...before, ...after }).flatMap((key) => differences(`${path}.${key}`, before[key], after[key]))
    : same(before, after) ? [] : [[path, before, after ?? null]];

export function sheetForm(sheet, schema, layout) {
  const parts = [];
  const outputs = new Map();
  // How a thing ties in to the game's own fields is kept, and not shown.
  const gear = resolve(schema.properties.carried_items.items, null, schema.definitions).properties;
  for (const hidden of ["figures", "place"]) delete gear[hidden];

  function drawField(path, label, alone) {
    const [name, entry] = path.split(".");
    const property = schema.properties[name];
    if (!property) return null;
    const whole = resolve(property, sheet[name], schema.definitions);
    const given = entry ? (whole.properties?.[entry] ?? whole.additionalProperties ?? {}) : property;
    const choices = layout.choices?.[path];
    const made = path === NOTES ? lines(label, at(sheet, path)) : editor(label, choices ? { type: "string", enum: choices } : given, at(sheet, path), schema.definitions);
    if (alone) made.element.querySelector(":scope > legend")?.classList.add("unseen"); // the section's title says it
    parts.push({ path, ...made, before: made.read() });
    return made.element;
  }

  function drawSection({ title, fields = {}, derived = {}, scores, half, folded, side }) {
    const entries = Object.entries(fields);
    const worked = Object.entries(derived).map(([path, label]) => field(label, outputs.set(path, h("output", { "aria-live": "off" })).get(path)));
    const body = h("div", { class: "fields" }, entries.map(([path, label]) => drawField(path, label, entries.length === 1)), worked);
    const style = { class: [scores && "scores", half && "half"] };
    return folded || (side && side !== sheet.side)
      ? h("details", style, h("summary", {}, title), body)
      : h("section", style, h("h3", {}, title), body);
  }

  const placed = new Set(layout.sections.flatMap(({ fields = {} }) => Object.keys(fields).map((path) => path.split(".")[0])));
  const rest = Object.keys(schema.properties).filter((name) => !placed.has(name));
  const others = { title: placed.size ? "More" : "Character", fields: Object.fromEntries(rest.map((name) => [name, words(name)])) };
  const sections = [...layout.sections, ...(rest.length ? [others] : [])].map(drawSection);
  sections.sort((a, b) => a.matches("details") - b.matches("details"));

  return {
    element: h("div", { class: "sheet" }, sections),

    /** `fields` holds only what was changed here, and `was` those lists as they stood. */
    changes() {
      const found = parts.flatMap(({ path, before, read }) => differences(path, before, read()));
      return {
        fields: Object.fromEntries(found.map(([path, , after]) => [path, after])),
        was: Object.fromEntries(found.filter(([, before]) => Array.isArray(before)).map(([path, before]) => [path, before])),
      };
    },

    /** Show what follows from the changes, in the boxes that nobody has typed in. */
    follow({ sheet: now, derived }) {
      for (const [path, output] of outputs) fill(output, derived[path] ?? "–");
      for (const part of parts) {
        const value = at(now, part.path) ?? null;
        if (!part.show || !same(part.before, part.read()) || same(part.before, value) || part.element.contains(document.activeElement)) continue;
        part.show(value, !same(value, at(sheet, part.path)));
        part.before = part.read();
      }
    },
  };
}
