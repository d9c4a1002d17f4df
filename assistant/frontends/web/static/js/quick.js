// A card's quick harm, healing and conditions.

import { get } from "./api.js";
import { attempt, closeDialog, field, openDialog, showProblem } from "./dialog.js";
import { button, h, icon } from "./dom.js";
import { press } from "./session.js";

export async function openQuick(name) {
  const { figure, buttons, has, conditions } = await get("quick", { name });
  const apply = async (label, value) => (await press(label, { name, value }, showProblem)) && closeDialog();
  const points = h("input", { required: true, autofocus: true, autocapitalize: "off", maxlength: 40 });
  const own = h("input", { required: true, autocapitalize: "off", maxlength: 60 });
  const lift = (label) => button([label, icon("close")], () => apply("lift", label), { "aria-current": "true", "aria-label": `No longer ${label}` });
  openDialog(
    name,
    [
      buttons.length > 0 &&
        h(
          "form",
          { class: "row", onsubmit: attempt((event) => apply(event.submitter.value, points.value)) },
          field(figure, points),
          buttons.map((label, index) => h("button", { value: label, class: !index && "primary" }, label)),
        ),
      h(
        "div",
        { class: "buttons options", role: "group", "aria-label": "Conditions" },
        has.map(lift),
        conditions.map((label) => button(label, () => apply("condition", label))),
      ),
      h("form", { class: "row", onsubmit: attempt(() => apply("condition", own.value)) }, field("A condition of your own", own), h("button", {}, "Mark")),
    ],
    [],
    { narrow: true },
  );
}
