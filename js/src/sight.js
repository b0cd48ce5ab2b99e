// What is in sight of a tree, or of a row of groups, under the current settings. Nothing here is estimated.

import { ramp } from "./chart.js";
import { nearest } from "./dom.js";

export const HUES = 7;

/** The child of `node` that a subject goes to. As in prediction, an unknown level counts as missing. */
function follow(scene, node, patient) {
  const { name, kind, levels } = scene.columns[node.column];
  const typed = Object.hasOwn(patient, name) ? patient[name] : null;
  const value = kind === "numeric" ? typed : levels.indexOf(typed);
  const missing = kind === "numeric" ? !Number.isFinite(value) : value < 0;
  const goesLeft = () =>
    kind === "numeric" ? value <= (node.threshold ?? Infinity) : node.levels_left.includes(value);
  const left = missing ? node.missing_left : goesLeft();
  return node.children[left ? 0 : 1];
}

/** The scene's nodes by id. Make them once, since nodes are compared by identity from one redraw to the next. */
export const nodesOf = (scene) => new Map(scene.nodes.map((node, row) => [node.id, { ...node, row }]));

export function look(scene, nodes, arrays, state) {
  const step = scene.steps.find(({ step }) => step === (state.step ?? scene.step)) ?? scene.steps[0];
  const leaves = step.leaves.map((id) => nodes.get(id));
  const ends = new Set(step.leaves);
  const children = (node) => (ends.has(node.id) ? [] : node.children.map((id) => nodes.get(id)));
  const below = (node) => [node, ...children(node).flatMap(below)];
  const roots = scene.roots.map((id) => nodes.get(id));
  const present = roots.flatMap(below);
  const frame = state.tau == null ? scene.fitted : nearest(scene.taus, state.tau);

  const path = [];
  if (scene.columns.length && Object.keys(state.patient).length) {
    path.push(roots[0]);
    while (!ends.has(path.at(-1).id)) path.push(nodes.get(follow(scene, path.at(-1), state.patient)));
  }

  /** Median, restricted mean, and survival with its interval at each reported time. */
  function numbers(node, at = frame) {
    const [median, mean, ...rest] = arrays.numbers(at, node.row);
    return { median, mean, survival: scene.reported.map((_, k) => rest.slice(3 * k, 3 * k + 3)) };
  }

  const means = new Map(leaves.map((leaf) => [leaf, numbers(leaf, scene.fitted).mean]));
  const byRisk = [...leaves].sort((a, b) => means.get(b) - means.get(a));
  const chosen = state.selected.map((id) => nodes.get(id)).filter((node) => present.includes(node));
  const selected = present.length === 1 ? present : chosen;

  // The tipping points between two leaves in sight, of which the selected leaves are one or both.
  const tipping = scene.tipping
    .filter(
      ([, , a, b]) => ends.has(a) && ends.has(b) && selected.every(({ id }) => id === a || id === b || !ends.has(id)),
    )
    .map(([tau, change, a, b]) => ({ tau, change: scene.changes[change], pair: [nodes.get(a), nodes.get(b)] }));

  function colour(node) {
    const k = leaves.indexOf(node);
    if (k < 0) return "var(--ink)";
    return leaves.length <= HUES ? `var(--hue-${k})` : ramp(byRisk.indexOf(node) / (leaves.length - 1));
  }

  return {
    scene,
    arrays,
    state,
    step,
    frame,
    roots,
    leaves,
    present,
    selected,
    path,
    children,
    below,
    numbers,
    colour,
    tau: scene.taus[frame], // undefined where the fit has no place on the slider
    dependent: frame !== scene.independent,
    tipping,
    curve: (name, node, at = frame) => arrays[name](at, node.row),
    observed: (name, node) => arrays[name](node.row),
  };
}
