// The view of a dimension reduction: loadings, evidence, subjects, and survival over the directions at a chosen time.

import { axes, endLabels, legend, ramp, roundTicks, rowChart, rule, scale, text } from "./chart.js";
import { clamp, html, nearest, note, refill, svg, tickText } from "./dom.js";
import { slider, tickMarks } from "./sliders.js";

// From low survival to high, ever lighter, so that the order survives colour blindness and grey print.
const SHADES = [
  "#00224e",
  "#123570",
  "#3b496c",
  "#575d6d",
  "#707173",
  "#8a8678",
  "#a59c74",
  "#c3b369",
  "#e1cc55",
  "#fee838",
];
const shade = (survival) => SHADES[clamp(Math.floor(survival * 10), 0, 9)];

const panel = (title, ...content) => html("figure", {}, html("figcaption", {}, title), content);
const ends = (values) => [values[0], values.at(-1)];

/** The value at a fractional column and row of a grid that is `length` wide. */
function between(values, length, column, row) {
  const [i, j] = [Math.floor(column), Math.floor(row)];
  const along = (start) => values[start + i] + (column - i) * (values[start + i + 1] - values[start + i]);
  return along(j * length) + (row - j) * (along((j + 1) * length) - along(j * length));
}

function surface({ grids, times }, arrays, at, width) {
  const [across, up] = grids;
  const survival = arrays.surface(at);
  const title = `Survival at ${tickText(times[at])}`;
  if (!up) {
    const chart = axes({ width, height: 300, xRange: ends(across), xLabel: "Direction 1", yLabel: "Survival" });
    chart.add(chart.line(across, survival, "fitted", "var(--hue-0)"));
    return panel(title, chart.root);
  }
  const chart = axes({
    width,
    height: 300,
    xRange: ends(across),
    yRange: ends(up),
    xLabel: "Direction 1",
    yLabel: "Direction 2",
    right: 64,
    description: title,
  });
  // Rows of two pixels, read between the points of the grid, so that the bands have smooth edges.
  const [[x0, x1], [y0, y1]] = [ends(across).map(chart.x), ends(up).map(chart.y)];
  const [column, row] = [scale([x0, x1], [0, across.length - 1]), scale([y0, y1], [0, up.length - 1])];
  const outlines = new Map(SHADES.map((colour) => [colour, ""]));
  for (let y = y1; y < y0; y += 2) {
    let [start, current] = [x0, undefined];
    for (let x = x0; x <= x1 + 1; x++) {
      const colour = x < x1 ? shade(between(survival, across.length, column(x), row(y + 1))) : undefined;
      if (colour === current) continue;
      if (current) outlines.set(current, `${outlines.get(current)}M${start},${y}H${x}v2H${start}Z`);
      [start, current] = [x, colour];
    }
  }
  const level = (share) => 262 - 252 * share;
  chart.add(
    [...outlines].map(([fill, d]) => svg("path", { d, fill, "shape-rendering": "crispEdges" })),
    SHADES.map((fill, k) => svg("rect", { x: width - 52, y: level((k + 1) / 10), width: 12, height: 25.2, fill })),
    [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => text(width - 35, level(share) + 4, share, "muted small")),
  );
  return panel(title, chart.root);
}

function subjects({ grids, times }, arrays, at, width) {
  const [first, second, time, event] = [0, 1, 2, 3].map((k) => arrays.subjects(k));
  const flat = grids.length < 2;
  const yRange = flat ? [0, Math.max(...time)] : ends(grids[1]);
  const chart = axes({
    width,
    height: 300,
    xRange: ends(grids[0]),
    yRange,
    xLabel: "Direction 1",
    yLabel: flat ? "Time" : "Direction 2",
    description: "Subjects",
  });
  const dots = { followed: "", censored: "", failed: "" };
  first.forEach((_, i) => {
    const [x, y] = [chart.x(first[i]).toFixed(1), chart.y((flat ? time : second)[i]).toFixed(1)];
    const fate = time[i] > times[at] ? "followed" : event[i] ? "failed" : "censored";
    dots[fate] += fate === "failed" ? `M${x},${y}m-2.5,-2.5l5,5m0,-5l-5,5` : `M${x},${y}h0`;
  });
  chart.add(Object.entries(dots).map(([fate, d]) => svg("path", { d, class: `dots ${fate}` })));
  const key = (symbol, colour, meaning) =>
    html("li", {}, html("b", { style: `color:var(${colour})` }, symbol), meaning);
  const keys = [
    key("✕", "--hue-1", "had the event"),
    key("●", "--hue-0", "still followed"),
    key("●", "--muted", "censored"),
  ];
  return panel(`Subjects at ${tickText(times[at])}`, chart.root, html("ul", { class: "legend" }, keys));
}

function curves({ times, profiles }, arrays, at, width) {
  const chart = axes({ width, height: 300, xRange: ends(times), xLabel: "Time", yLabel: "Survival", right: 64 });
  const labels = profiles.map((value, k) => {
    const [survival, colour] = [arrays.profiles(k), ramp(k / Math.max(profiles.length - 1, 1))];
    chart.add(
      chart.line(times, survival, "fitted", colour),
      svg("circle", { cx: chart.x(times[at]), cy: chart.y(survival[at]), r: 3.5, class: "tinted", color: colour }),
    );
    return { name: tickText(value), colour, y: chart.y(survival.at(-1)) };
  });
  chart.add(
    rule(chart.x(times[at]), chart.y(0), chart.x(times[at]), chart.y(1), "line independent"),
    endLabels(width - 64, labels, chart.y(0)),
  );
  return panel(profiles.length > 1 ? "Survival at five values of direction 1" : "Survival", chart.root);
}

function evidence(scene, width) {
  const items = scene.evidence.map((value, d) => ({ name: `${d} direction${d === 1 ? "" : "s"}`, value }));
  return panel(
    "Evidence for each dimension",
    rowChart(items, width, "Log evidence against no direction", { bars: true }),
  );
}

export function reductionView(scene, arrays, store) {
  const { times, loadings, grids } = scene;
  const control = times.length > 0 && slider("Time", times, (k) => store.set({ time: times[k] }));
  control && control.element.classList.add("plain");
  const [fixedPanels, moving] = [html("div", { class: "panels" }), html("div", { class: "panels" })];

  function update() {
    const room = moving.clientWidth;
    const width = Math.floor(room / clamp(Math.floor(room / 380), 1, 2)) - 4;
    const dimensions = scene.evidence.length > 1 && evidence(scene, width);
    const odd = loadings.length % 2 === 1; // the evidence fills the gap that a row would leave
    refill(
      fixedPanels,
      loadings.map(({ name, items }) => panel(name, rowChart(items, width, "Loading for one standard deviation"))),
      odd && dimensions,
    );
    if (!control) return;
    const at = nearest(times, store.get().time ?? scene.time);
    control.show(at, tickText(times[at]), { drawing: tickMarks(control.scale(), roundTicks(ends(times), 6)) });
    refill(
      moving,
      grids.length > 0 && surface(scene, arrays, at, width),
      arrays.subjects && subjects(scene, arrays, at, width),
      curves(scene, arrays, at, width),
      !odd && dimensions,
    );
  }

  const status = html("p", { class: "status" }, scene.label);
  return {
    element: html(
      "div",
      {},
      status,
      fixedPanels,
      control && control.element,
      moving,
      scene.notes.map((line) => note(line)),
    ),
    update,
  };
}
