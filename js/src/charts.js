// The charts of the groups: survival, survival across tau, and the check of fit.

import { axes, endLabels, legend, ramp, rowChart, rule, text } from "./chart.js";
import { fixed, html, menu, note, number, svg, textWidth, tickText } from "./dom.js";
import { HUES } from "./sight.js";

const NAMED = 12; // beyond this many curves, names and numbers at risk would crowd the chart

/** The nodes to draw, each with its colour. A selection keeps the tree's colours only where these are sure to differ. */
export function drawn(sight) {
  const { selected, leaves } = sight;
  const apart = selected.some((node) => (leaves.length > HUES && selected.length > 1) || !leaves.includes(node));
  return (selected.length ? selected : leaves).map((node, k) => [node, apart ? `var(--hue-${k})` : sight.colour(node)]);
}

const nameRoom = (nodes) => Math.max(...nodes.map(([node]) => textWidth(node.name))) + 16;

function overTime({ scene }, width, yLabel, more) {
  const spacing = Math.ceil((scene.ticks.length * 52) / (width - 120));
  const ticks = scene.ticks.filter((_, k) => k % spacing === 0);
  const xTicks = ticks.map((k) => scene.times[k]);
  return {
    ticks,
    ...axes({ width, height: 270, xRange: [0, scene.times.at(-1)], xTicks, xLabel: "Time", yLabel, ...more }),
  };
}

export function survivalChart(sight, width) {
  const { times, independent, ticks } = sight.scene;
  const nodes = drawn(sight);
  const [detailed, named] = [sight.selected.length > 0, nodes.length <= NAMED];
  const graphic = detailed && sight.dependent && sight.curve("graphic", nodes[0][0]).some(Number.isFinite);
  const bounded = sight.selected.length === 1;
  const room = named ? nameRoom(nodes) : 24;
  const chart = overTime(sight, width, "Survival", {
    left: Math.max(58, room + 16),
    right: room,
    below: named ? 22 + 16 * nodes.length : 0,
  });
  for (const [node, colour] of nodes) {
    chart.add(
      bounded && chart.band(times, sight.observed("least", node), sight.observed("most", node), "bounds"),
      nodes.length <= 5 && chart.band(times, sight.curve("lower", node), sight.curve("upper", node), "band", colour),
      detailed && chart.steps(times, sight.observed("kaplan_meier", node), "observed"),
      graphic && chart.steps(times, sight.curve("graphic", node), "thin", colour),
      sight.dependent && named && chart.line(times, sight.curve("fitted", node, independent), "independent", colour),
      chart.line(times, sight.curve("fitted", node), named ? "fitted" : "thin", colour),
    );
  }
  if (named) {
    const labels = nodes.map(([node, colour]) => ({
      name: node.name,
      colour,
      y: chart.y(sight.curve("fitted", node).at(-1)),
    }));
    chart.add(
      endLabels(width - room, labels, chart.y(0)),
      text(0, 284, "At risk (time ≥ tick)", "muted small"),
      nodes.map(([node, colour], row) => [
        text(0, 301 + 16 * row, node.name, "tinted small", { color: colour }),
        chart.ticks.map((k) =>
          text(chart.x(times[k]), 301 + 16 * row, number(node.at_risk[ticks.indexOf(k)]), "small middle"),
        ),
      ]),
    );
  }
  const hue = bounded ? nodes[0][1] : "var(--ink)";
  const key = legend([
    named && ["line fitted", "Fitted", hue],
    !named && ["line fitted", "Leaf with the longest restricted mean", ramp(0)],
    !named && ["line fitted", "with the shortest", ramp(1)],
    nodes.length <= 5 && ["area band", "95% band", hue],
    sight.dependent && named && ["line independent", "Fitted at tau 0", hue],
    graphic && ["line thin", "Copula-graphic", hue],
    detailed && ["line observed", sight.dependent ? "Kaplan-Meier" : "Kaplan-Meier (= copula-graphic at tau 0)"],
    bounded && ["area bounds", "Bounds under any dependence"],
  ]);
  return [chart.root, key];
}

export function tauChart(sight, width, measure, choose) {
  const { taus, times, reported, horizon } = sight.scene;
  const measures = [
    ...reported.map((at, k) => [`Survival at ${tickText(times[at])}`, (numbers) => numbers.survival[k], [0, 1]]),
    [`Restricted mean to ${number(horizon)}`, ({ mean }) => [mean], [0, horizon]],
    ["Median", ({ median }) => [median <= times.at(-1) ? median : NaN], [0, times.at(-1)]],
  ];

  const [yLabel, read, yRange] = measures[measure];
  const nodes = drawn(sight);
  const named = nodes.length <= NAMED;
  const room = named ? nameRoom(nodes) : 24;
  const chart = axes({
    width,
    height: 270,
    xRange: [taus[0], taus.at(-1)],
    yRange,
    xLabel: sight.scene.tau_axis,
    yLabel,
    right: room,
  });
  const [top, bottom] = [chart.y(yRange[1]), chart.y(0)];
  chart.add(rule(chart.x(0), top, chart.x(0), bottom, "line independent"));
  const labels = nodes.map(([node, colour]) => {
    const values = taus.map((_, frame) => read(sight.numbers(node, frame)));
    const part = (k) => values.map((triple) => triple[k]);
    // The fit's own interval also allows for the choice of the groups, and would put a notch in the band.
    const edge = (k) => part(k).map((value, frame) => (frame === sight.scene.fitted ? NaN : value));
    const now = values[sight.frame]?.[0];
    chart.add(
      nodes.length <= 5 && chart.band(taus, edge(1), edge(2), "band", colour),
      chart.line(taus, part(0), named ? "fitted" : "thin", colour),
      Number.isFinite(now) &&
        svg("circle", { cx: chart.x(sight.tau), cy: chart.y(now), r: named ? 4 : 2, class: "tinted", color: colour }),
    );
    return { name: node.name, colour, y: chart.y(values.at(-1)[0]) };
  });
  chart.add(named && endLabels(width - room, labels, bottom));
  const options = measures.map(([name], k) => [k, name]);
  return [menu(options, measure, choose, { "aria-label": "Measure", "data-key": "measure" }), chart.root];
}

/** The tipping points that concern the selection, those nearest to the current tau first. */
export function tippingList(sight) {
  const away = ({ tau }) => Math.abs(tau - (sight.tau ?? 0));
  const points = [...sight.tipping].sort((a, b) => away(a) - away(b));
  if (sight.leaves.length < 2) return null;
  if (!points.length) return note("No contrast tips over within this range of tau.");
  const items = points
    .slice(0, 6)
    .map(({ tau, change, pair: [better, worse] }) =>
      html("li", {}, html("b", {}, `Tau ${fixed(tau)}. `), `${better.name} against ${worse.name}: ${change}.`),
    );
  return [
    note("Tipping points, by the restricted mean:"),
    html("ul", { class: "tipping-points" }, items),
    points.length > 6 && note(`And ${points.length - 6} more.`),
  ];
}

export function fitCharts(sight, width) {
  const { times } = sight.scene;
  const nodes = sight.selected.length ? sight.selected : sight.leaves.slice(0, 6);
  const across = Math.min(nodes.length, Math.max(Math.floor(width / 290), 1));
  const kinds = [
    ["event", "Event", "var(--hue-1)"],
    ["dropout", "Dropout", "var(--hue-0)"],
  ];
  const panels = nodes.map((node) => {
    const chart = overTime(sight, Math.min(Math.floor(width / across) - 4, 620), "Cumulative incidence", {
      height: nodes.length > 2 ? 190 : 250,
    });
    for (const [kind, , colour] of kinds) {
      chart.add(
        chart.steps(times, sight.observed(`observed_${kind}`, node), "thin", colour),
        chart.line(times, sight.observed(`fitted_${kind}`, node), "fitted dashed", colour),
      );
    }
    return html("figure", {}, html("figcaption", {}, node.name), chart.root);
  });
  return [
    html("div", { class: "panels" }, panels),
    legend(
      kinds.flatMap(([, name, colour]) => [
        ["line thin", `${name}, observed`, colour],
        ["line fitted dashed", `${name}, as fitted`, colour],
      ]),
    ),
    note(
      "The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",
      !sight.selected.length && sight.leaves.length > 6 && " Select a node to see one beyond these six.",
    ),
  ];
}

export function importanceCharts({ scene: { importance } }, width) {
  const size = width >= 640 ? Math.floor(width / 2) - 4 : width;
  const charts = importance.charts.map(({ items, caption }) => rowChart(items, size, caption, { bars: true }));
  return [html("div", { class: "panels" }, charts), note(importance.note)];
}

/** Every panel has the same scale of survival, so that a small effect looks small. */
export function effectCharts({ scene: { effects } }, width) {
  const size = Math.floor(width / Math.max(Math.floor(width / 290), 1)) - 4;
  const levels = effects.panels.flatMap(({ survival }) => survival);
  const span = [Math.max(Math.min(...levels) - 0.03, 0), Math.min(Math.max(...levels) + 0.03, 1)];
  function panel({ name, values, survival }) {
    if (typeof values[0] === "string") {
      const items = values.map((level, k) => ({ name: level, value: survival[k] }));
      return rowChart(items, size, effects.caption, { span, height: 200 });
    }
    const margin = 0.04 * (values.at(-1) - values[0] || 1);
    const xRange = [values[0] - margin, values.at(-1) + margin];
    const chart = axes({
      width: size,
      height: 200,
      xRange,
      yRange: span,
      xLabel: "",
      yLabel: effects.caption,
      description: `${effects.caption} against ${name}`,
    });
    const dot = (value, k) => svg("circle", { cx: chart.x(value), cy: chart.y(survival[k]), r: 2.5, class: "tinted" });
    chart.add(
      chart.line(values, survival, "fitted", "var(--hue-0)"),
      svg("g", { color: "var(--hue-0)" }, values.map(dot)),
    );
    return chart.root;
  }
  const figures = effects.panels.map((effect) =>
    html("figure", {}, html("figcaption", {}, effect.name), panel(effect)),
  );
  return [
    html("div", { class: "panels effects" }, figures),
    note("Partial dependence: mean survival if every subject had that value."),
  ];
}
