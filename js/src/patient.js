// Boxes for one patient's values, and the leaf that they lead to.

import { button, field, fixed, html, menu, refill, tickText } from "./dom.js";

export function patientPanel(store) {
  const [boxes, verdict] = [html("div", { class: "fields" }), html("p", { role: "status", class: "outcome" })];
  const element = html("details", { class: "patient" }, html("summary", {}, "Follow one patient"), boxes, verdict);
  let [shown, typed] = ["", null];

  function enter(name, value) {
    const others = Object.entries(store.get().patient).filter(([other]) => other !== name);
    const patient = Object.fromEntries(value == null ? others : [...others, [name, value]]);
    typed = JSON.stringify(patient);
    store.set({ patient });
  }

  function box({ name, kind, levels }, patient) {
    const value = Object.hasOwn(patient, name) ? patient[name] : null;
    const attributes = { "data-key": `value ${name}` };
    if (kind !== "numeric") {
      const options = [[null, "missing"], ...levels.map((level) => [level, level])];
      return field(
        name,
        menu(options, value, (level) => enter(name, level), attributes),
      );
    }
    const oninput = ({ target }) => enter(name, Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : null);
    return field(
      name,
      html("input", { type: "number", step: "any", placeholder: "missing", value, oninput, ...attributes }),
    );
  }

  function update(sight) {
    const { scene, state, path } = sight;
    const used = [...new Set(sight.present.filter((node) => sight.children(node).length).map(({ column }) => column))];
    element.hidden = !used.length;
    // The boxes are left alone while they are being typed in.
    if (shown !== String(used) || typed !== JSON.stringify(state.patient)) {
      [shown, typed] = [String(used), JSON.stringify(state.patient)];
      refill(
        boxes,
        used.map((column) => box(scene.columns[column], state.patient)),
        button("Clear", () => store.set({ patient: {} })),
      );
      element.open ||= path.length > 0;
    }
    const leaf = path.at(-1);
    const survival =
      leaf &&
      sight
        .numbers(leaf)
        .survival.map(([value], k) => `${fixed(value)} at ${tickText(scene.times[scene.reported[k]])}`);
    refill(
      verdict,
      leaf
        ? [html("b", {}, leaf.name), `: ${leaf.rule}. Survival ${survival.join(", ")}.`]
        : "Enter values to light up their path. An empty box counts as a missing value.",
    );
  }
  return { element, update };
}
