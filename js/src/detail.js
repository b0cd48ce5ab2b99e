// The panel under the tree: tabs of charts and tables for the selected nodes or, with none selected, for every leaf.

import { drawn, effectCharts, fitCharts, importanceCharts, survivalChart, tauChart, tippingList } from "./charts.js";
import { button, fixed, html, median, note, number, refill, revise, row, table, tickText } from "./dom.js";

const AS_FITTED = ["Check of fit", "Competing splits", "Importance", "Effects"]; // the tabs that tau does not move

const withInterval = ([value, low, high]) => [
  fixed(value),
  Number.isFinite(low) && html("span", { class: "muted" }, ` (${fixed(low)}–${fixed(high)})`),
];

const name = (node, colour) => html("b", { class: "name", style: `color:${colour}` }, node.name);

/** The quantities of a node: a heading, and how to print each from the node and its numbers. */
function quantities({ scene }) {
  return [
    ["n", (node) => number(node.n)],
    ["Events", (node) => number(node.events)],
    ["Dropouts", (node) => number(node.dropouts)],
    ...scene.reported.map((at, k) => [
      `Survival at ${tickText(scene.times[at])}`,
      (_, numbers) => withInterval(numbers.survival[k]),
    ]),
    ["Median", (_, numbers) => median(numbers.median)],
    [`Restricted mean to ${number(scene.horizon)}`, (_, numbers) => number(numbers.mean)],
  ];
}

function leafTable(sight, store) {
  const columns = quantities(sight);
  const rows = sight.leaves.map((leaf) => {
    const numbers = sight.numbers(leaf);
    const cells = [name(leaf, sight.colour(leaf)), leaf.rule, ...columns.map(([, print]) => print(leaf, numbers))];
    return row(cells, { class: sight.path.includes(leaf) && "lit", onclick: () => store.set({ selected: [leaf.id] }) });
  });
  return table(["", "Rule", ...columns.map(([heading]) => heading)], rows, { class: "leaves" });
}

function facts(sight) {
  const nodes = drawn(sight);
  const columns = nodes.map(([node, colour]) => [name(node, colour), node, sight.numbers(node)]);
  if (nodes.length === 1 && sight.dependent) {
    columns.push(["At tau 0", nodes[0][0], sight.numbers(nodes[0][0], sight.scene.independent)]);
  }
  const rows = quantities(sight).map(([heading, print]) =>
    row([heading, ...columns.map(([, node, numbers]) => print(node, numbers))]),
  );
  return [
    nodes.map(([node, colour]) => html("p", { class: "rule" }, name(node, colour), ": ", node.rule)),
    table(["", ...columns.map(([heading]) => heading)], rows, { class: "facts" }),
  ];
}

function rivals(sight) {
  const inner = sight.present.filter((node) => sight.children(node).length);
  if (!sight.selected.length && inner.length) {
    const cells = ({ name, splits: [made, next] }) => [
      name,
      made.text,
      number(made.statistic),
      next?.text ?? "–",
      number(next?.statistic),
    ];
    return table(
      ["", "Split", "Statistic", "Closest rival", "Statistic"],
      inner.map((node) => row(cells(node))),
      { class: "splits" },
    );
  }
  return sight.selected.map((node) => {
    if (!node.splits.length) return note(`${node.name} has no split: it is too small, or none had enough evidence.`);
    const status = (k) => (k ? "" : inner.includes(node) ? "made" : "pruned");
    const rows = node.splits.map(({ text, statistic }, k) => row([k + 1, text, number(statistic), status(k)]));
    return table([node.name, "Split, then rival covariates", "Statistic", ""], rows, { class: "splits" });
  });
}

const caveat = ({ scene, frame }, tab) =>
  scene.columns.length > 0 &&
  (frame === scene.fitted && tab === "Survival"
    ? "These intervals allow for the choice of splits."
    : "These intervals take the splits as given.");

/** A chart with text beside it, or under it where the panel is narrow. */
function beside(width, chart, aside) {
  const share = width >= 760 ? Math.min(width - 370, 680) : width;
  return html(
    "div",
    { class: "beside" },
    html("div", { style: `width:${share}px` }, chart(share)),
    html("div", { class: "aside" }, aside),
  );
}

export function detailPanel(store) {
  const [tabs, body] = [html("div", { class: "tabs" }), html("div", { class: "detail-body" })];
  let [open, measure] = ["Survival", 0];

  function update(sight) {
    const width = body.clientWidth;
    const choose = (k) => {
      measure = k;
      update(sight);
    };
    const pages = {
      Survival: () =>
        sight.selected.length
          ? beside(width, (share) => survivalChart(sight, share), facts(sight))
          : [survivalChart(sight, Math.min(width, 960)), leafTable(sight, store)],
      "Across tau": () => beside(width, (share) => tauChart(sight, share, measure, choose), tippingList(sight)),
      "Check of fit": () => fitCharts(sight, width),
      "Competing splits":
        sight.scene.nodes[0].splits.length &&
        (() => [
          rivals(sight),
          note(
            "A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.",
          ),
        ]),
      Importance: sight.scene.importance && (() => importanceCharts(sight, width)),
      Effects: sight.scene.effects && (() => effectCharts(sight, width)),
    };
    const turnTo = (title) => () => {
      open = title;
      update(sight);
    };
    const titles = Object.keys(pages).filter((title) => pages[title]);
    refill(
      tabs,
      titles.map((title) => button(title, turnTo(title), { "aria-pressed": String(title === open) })),
      sight.selected.length > 0 &&
        sight.present.length > 1 &&
        button("Show all", () => store.set({ selected: [] }), { class: "last" }),
    );
    const asFitted = AS_FITTED.includes(open);
    const label = sight.scene.labels[asFitted ? sight.scene.fitted : sight.frame];
    (open === "Survival" ? revise : refill)(
      body,
      pages[open](),
      note(`${label}. `, asFitted ? "This tab shows the fit, whatever the slider says." : caveat(sight, open)),
    );
  }
  return { element: html("section", { class: "detail", "aria-label": "Details" }, tabs, body), update };
}
