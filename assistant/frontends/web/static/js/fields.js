// A form for any value, drawn from its JSON Schema. Each editor is {element, read}: `read` gives the value as it stands,
// or throws what is wrong with it. A single value's has `show` too, which puts another in its box.

import { check, field } from "./dialog.js";
import { button, h, icon, iconButton } from "./dom.js";

// Two letters are initials if they end a field's name or have no vowel, as in "max AC" and "HP lost".
export const words = (name) => name.replaceAll("_", " ").replace(/\b[a-z]{2}$|\b[^aeiouy\W]{2}\b/g, (initials) => initials.toUpperCase());
const isNumber = (schema) => schema.type === "integer" || schema.type === "number";

/** Follow references. Where the schema allows anything, the value's own type decides. */
export function resolve(schema, value, definitions) {
  const inner = schema.$ref ? definitions[schema.$ref.split("/").pop()] : schema.allOf?.[0];
  if (inner) return { default: schema.default, ...resolve(inner, value, definitions) };
  if (schema.type) return schema;
  return { type: Array.isArray(value) ? "array" : value === null || value === undefined ? "string" : typeof value };
}

function scalar(label, schema, value) {
  if (schema.type === "boolean") {
    const box = h("input", { type: "checkbox", checked: Boolean(value) });
    return { element: check(label, box), read: () => box.checked };
  }
  const unset = value === null || value === undefined;
  const control = schema.enum
    ? h("select", {}, unset && h("option"), schema.enum.map((option) => h("option", { selected: option === value }, option)))
    : h("input", { inputmode: isNumber(schema) && schema.minimum >= 0 && "numeric", value: value ?? "", autocapitalize: "off" });
  // What is no number goes to the server as it was typed, and is refused there by name.
  const read = () => {
    const text = control.value.trim();
    if (text === "") return schema.default === "" ? "" : null;
    return isNumber(schema) && Number.isFinite(Number(text)) ? Number(text) : text;
  };
  const show = (next, marked) => {
    control.value = next ?? "";
    control.classList.toggle("followed", marked);
  };
  const wide = !isNumber(schema) && (/^(name|item|player|zone|note)$/i.test(label) || (schema.enum ?? [value]).some((text) => String(text ?? "").length > 7));
  return { element: field(label, control, wide), read, show };
}

function commaList(label, items, value) {
  const shown = (value ?? []).join(", ");
  const input = h("input", { value: shown, placeholder: "none", title: "Separate them with commas", autocapitalize: "off" });
  const read = () => {
    if (input.value === shown) return value ?? [];
    const entries = input.value.split(",").map((entry) => entry.trim()).filter(Boolean);
    return entries.map((entry) => (isNumber(items) && Number.isFinite(Number(entry)) ? Number(entry) : entry));
  };
  return { element: field(label, input, !isNumber(items) || shown.length > 9 || label.length > 13), read };
}

/** A list whose entries may hold commas. */
export function lines(label, value) {
  const box = h("textarea", { rows: 3 }, (value ?? []).join("\n"));
  const element = field(`${label}, one to a line`, box);
  element.classList.add("group");
  return { element, read: () => box.value.split("\n").map((line) => line.trim()).filter(Boolean) };
}

const group = (label, fields) => h("fieldset", { class: "group" }, label && h("legend", { class: "eyebrow" }, label), fields);

/** Fixed fields, such as a sheet or one attack. */
function record(label, schema, value, definitions) {
  const editors = Object.entries(schema.properties).map(([name, property]) => [
    name,
    editor(words(name), property, value && name in value ? value[name] : property.default, definitions),
  ]);
  const elements = editors.map(([, { element }]) => element);
  // Single values come first, then ticks, then the groups that hold something, then the empty ones.
  const rank = (element) => [".field", ".check", ".group:has(.field)", "*"].findIndex((kind) => element.matches(kind));
  const fields = h("div", { class: "fields" }, elements.sort((a, b) => rank(a) - rank(b)));
  // A field that the value left out stays out until it is changed, so an untouched entry reads back as it came.
  const blank = Object.fromEntries(editors.filter(([name]) => value && !(name in value)).map(([name, { read }]) => [name, JSON.stringify(read())]));
  const filled = () => editors.map(([name, { read }]) => [name, read()]).filter(([name, now]) => JSON.stringify(now) !== blank[name]);
  return { element: group(label, fields), read: () => ({ ...value, ...Object.fromEntries(filled()) }) };
}

/** The rows of a list or a mapping, each with a button that removes it, and then `adder`. */
function removableRows(adder) {
  const rows = new Set();
  const fields = h("div", { class: "fields" }, adder);
  function add(name, { element, read, show }) {
    const row = { name, read, show };
    const remove = iconButton("close", `Remove ${name}`, () => {
      rows.delete(row);
      wrapper.remove();
      (adder.querySelector("button") ?? adder).focus();
    });
    const wrapper = h("div", { class: element.matches(".group") ? "item" : "entry" }, element, remove);
    rows.add(row);
    adder.before(wrapper);
    return wrapper.querySelector("input, select");
  }
  return { rows, fields, add };
}

function list(label, items, value, definitions) {
  const addItem = (item) => add(item?.name ?? "this entry", editor("", items, item, definitions));
  const adder = h("div", { class: "adder" }, button([icon("plus"), "Add"], () => addItem()?.focus(), { "aria-label": `Add to ${label}` }));
  const { rows, fields, add } = removableRows(adder);
  (value ?? []).forEach((item) => addItem(item));
  return { element: group(label, fields), read: () => [...rows].map((row) => row.read()) };
}

/** Values by a name of the user's choosing, such as skills. */
function mapping(label, entries, value, definitions) {
  const addEntry = (name, entry) => add(name, editor(/^\d+$/.test(name) ? `${label.replace(/s$/, "")} ${name}` : name, entries, entry, definitions));
  // "bows 12" and "12 arrows" are a name and its figure.
  const typed = () => {
    const text = newName.value.trim().toLowerCase();
    const single = entries.$ref === undefined;
    const after = single && text.match(/^(.+?)[\s:=]+([+-]?\d[\dd+.-]*)$/);
    const before = single && text.match(/^([+-]?\d[\dd+.-]*)\s+(.+)$/);
    const [name, figure] = after ? [after[1], after[2]] : before ? [before[2], before[1]] : [text];
    return [name, isNumber(entries) && Number.isFinite(Number(figure)) ? Number(figure) : figure];
  };
  const addNamed = () => {
    const [name, figure] = typed();
    const known = [...rows].find((row) => row.name === name);
    if (!name || (known && figure === undefined)) return newName.focus();
    newName.value = "";
    if (known) known.show(figure, false);
    else if (figure === undefined) addEntry(name)?.focus();
    else addEntry(name, figure);
  };
  const read = () => {
    const [name, figure] = typed();
    const all = [...[...rows].map((row) => [row.name, row.read()]), ...(name ? [[name, figure ?? null]] : [])];
    const [blank] = all.find(([, entry]) => entry === null) ?? [];
    if (blank) throw new Error(`“${blank}” in ${label} has nothing beside it. Fill it in, or take it out.`);
    return Object.fromEntries(all);
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    addNamed();
  };
  const newName = h("input", { placeholder: "Add one…", "aria-label": `New entry in ${label}`, onkeydown });
  const adder = h("div", { class: "adder" }, newName, iconButton("plus", `Add to ${label}`, addNamed));
  const { rows, fields, add } = removableRows(adder);
  Object.entries(value ?? {}).forEach(([name, entry]) => addEntry(name, entry));
  return { element: group(label, fields), read };
}

export function editor(label, given, value, definitions) {
  const schema = resolve(given, value, definitions);
  if (schema.type === "array") {
    const items = resolve(schema.items ?? {}, value?.[0], definitions);
    return ["object", "array"].includes(items.type) ? list(label, items, value, definitions) : commaList(label, items, value);
  }
  if (schema.properties) return record(label, schema, value, definitions);
  if (schema.type === "object") return mapping(label, schema.additionalProperties ?? {}, value, definitions);
  return scalar(label, schema, value);
}
