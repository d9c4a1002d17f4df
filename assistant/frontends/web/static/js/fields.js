// A form for any value, drawn from its JSON Schema. Each editor is {element, read}: `read` gives the value as it stands.

import { check, field } from "./dialog.js";
import { button, h, icon, iconButton } from "./dom.js";

// Two letters are initials if they end a field's name or have no vowel, as in "max AC" and "HP lost".
const words = (name) => name.replaceAll("_", " ").replace(/\b[a-z]{2}$|\b[^aeiouy\W]{2}\b/g, (initials) => initials.toUpperCase());
const isNumber = (schema) => schema.type === "integer" || schema.type === "number";

/** Follow references. Where the schema allows anything, the value's own type decides. */
function resolve(schema, value, definitions) {
  const inner = schema.$ref ? definitions[schema.$ref.split("/").pop()] : schema.allOf?.[0];
  if (inner) return resolve(inner, value, definitions);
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
    : h("input", { type: isNumber(schema) ? "number" : "text", step: "any", value: value ?? "", autocapitalize: "off" });
  const read = () => {
    const text = control.value.trim();
    if (text === "" && unset) return value;
    if (text === "" && isNumber(schema)) return null;
    return isNumber(schema) ? Number(text) : text;
  };
  const wide = !isNumber(schema) && (["name", "item"].includes(label) || String(value ?? "").length > 9);
  return { element: field(label, control, wide), read };
}

function commaList(label, items, value) {
  const shown = (value ?? []).join(", ");
  const input = h("input", { value: shown, placeholder: "none", title: "Separate them with commas", autocapitalize: "off" });
  const read = () => {
    if (input.value === shown) return value;
    const entries = input.value.split(",").map((entry) => entry.trim()).filter(Boolean);
    return entries.map((entry) => (isNumber(items) && Number.isFinite(Number(entry)) ? Number(entry) : entry));
  };
  return { element: field(label, input, shown.length > 9 || label.length > 13), read };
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
  return { element: group(label, fields), read: () => Object.fromEntries(editors.map(([name, { read }]) => [name, read()])) };
}

/** The rows of a list or a mapping, each with a button that removes it, and then `adder`. */
function removableRows(adder) {
  const rows = new Set();
  const fields = h("div", { class: "fields" }, adder);
  function add(name, { element, read }) {
    const row = { name, read };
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
  const addEntry = (name, entry) => add(name, editor(name, entries, entry, definitions));
  const addNamed = () => {
    const name = newName.value.trim().toLowerCase();
    if (!name || [...rows].some((row) => row.name === name)) return newName.focus();
    newName.value = "";
    addEntry(name, isNumber(entries) ? 0 : undefined)?.focus();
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
  return { element: group(label, fields), read: () => Object.fromEntries([...rows].map((row) => [row.name, row.read()])) };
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
