// The view of a tree, of a forest's risk groups, or of one group.

import { detailPanel } from "./detail.js";
import { button, html, menu, refill } from "./dom.js";
import { patientPanel } from "./patient.js";
import { look, nodesOf } from "./sight.js";
import { pruningSlider, tauSlider } from "./sliders.js";
import { treePanel } from "./tree.js";

export function groupsView(scene, arrays, store) {
  const status = html("p", { class: "status", role: "status" });
  const verdict = html(
    "details",
    { class: "verdict" },
    html("summary", {}, scene.verdict),
    html("p", {}, scene.reason),
  );
  const tau = tauSlider(scene, store);
  const pruning = scene.steps.length > 1 && pruningSlider(scene, store);
  const tree = scene.single ? null : treePanel(store);
  const [patient, detail] = [patientPanel(store), detailPanel(store)];
  const nodes = nodesOf(scene);
  let followed;

  function tools({ frame, state }) {
    const { copulas, regrow, restore } = state.offers;
    const idle = { disabled: Boolean(state.busy) };
    return [
      frame !== scene.fitted && button("As fitted", () => store.set({ tau: scene.taus[scene.fitted] ?? null })),
      copulas &&
        menu(
          copulas.map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
          scene.copula,
          (copula) => store.set({ copula }),
          {
            "aria-label": "Copula",
            "data-key": "copula",
          },
        ),
      regrow && button("Regrow at this tau", () => store.ask("regrow"), idle),
      restore && button("Original tree", () => store.ask("restore"), idle),
    ];
  }

  function update() {
    const sight = look(scene, nodes, arrays, store.get());
    refill(status, scene.labels[sight.frame]);
    status.classList.toggle("supposed", sight.frame !== scene.fitted);
    tau.update(sight, tools(sight));
    for (const part of [pruning, tree, patient, detail]) if (part) part.update(sight);
    const target = sight.path.at(-1) ?? sight.selected.at(-1) ?? sight.roots[0];
    const idle = !sight.path.length && !sight.selected.length;
    if (target.id !== followed && !(idle && followed !== undefined)) tree?.reveal(target);
    followed = target.id;
  }

  const controls = html("div", { class: "controls" }, tau.element, pruning && pruning.element);
  return {
    element: html("div", {}, status, verdict, controls, tree?.element, patient.element, detail.element),
    update,
  };
}
