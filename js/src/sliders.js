// The sliders for tau and for pruning. Each is a native range input over a drawing of what lies along it.

import { marks, roundTicks, rule, scale, text } from "./chart.js";
import { clamp, count, fixed, html, nearest, number, refill, svg, tickText } from "./dom.js";

const THUMB = 8; // half its width, which the track gives up at each end
const TRACK = 40; // from the top of the drawing

/** A slider that stops only at `values`, which need not be evenly spaced. */
export function slider(name, values, choose) {
  let current = 0;
  const go = (k) => choose(clamp(k, 0, values.length - 1));
  const input = html("input", {
    type: "range",
    min: values[0],
    max: values.at(-1),
    step: "any",
    "aria-label": name,
    oninput() {
      const k = nearest(values, input.valueAsNumber);
      input.value = values[k];
      go((current = k));
    },
    onkeydown(event) {
      const move = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -5, PageUp: 5 }[event.key];
      if (!move) return;
      event.preventDefault();
      go((current = clamp(current + move, 0, values.length - 1)));
    },
  });
  const [heading, drawing, foot] = [
    html("div", { class: "heading" }),
    svg("svg", { height: 66, "aria-hidden": "true" }),
    html("div", { class: "note" }),
  ];
  const track = html("div", { class: "track" }, drawing, input);
  return {
    element: html("div", { class: "slider" }, heading, track, foot),
    scale: () => scale([values[0], values.at(-1)], [THUMB, track.clientWidth - THUMB]),
    show(k, reading, parts) {
      [current, input.value] = [k, values[k]];
      input.setAttribute("aria-valuetext", reading);
      refill(heading, html("span", {}, name, " ", html("output", {}, reading)), parts.tools);
      refill(drawing, parts.drawing);
      refill(foot, parts.foot);
    },
  };
}

export const tickMarks = (x, ticks) =>
  ticks.map((tick) => [
    rule(x(tick), TRACK, x(tick), TRACK + 6, "axis"),
    text(x(tick), TRACK + 22, tickText(tick), "muted small middle"),
  ]);

const hill = (x, xs, heights) => {
  const plot = marks(x, scale([0, 1], [TRACK, 6]));
  return [
    plot.band(
      xs,
      xs.map(() => 0),
      heights,
      "band",
      "var(--hue-0)",
    ),
    plot.line(xs, heights, "thin", "var(--hue-0)"),
  ];
};

const key = (symbol, colour, meaning) =>
  html("span", { class: "key" }, html("b", { style: `color:${colour}` }, symbol), ` ${meaning}`);

export function tauSlider(scene, store) {
  const { taus, profile } = scene;
  const control = slider("Kendall's tau", taus, (k) => store.set({ tau: taus[k] }));
  const range = [taus[0], taus.at(-1)];
  const inside = [...profile.tau.keys()].filter((k) => profile.tau[k] >= range[0] && profile.tau[k] <= range[1]);

  function update(sight, tools) {
    const x = control.scale();
    const places = new Set(sight.tipping.map(({ tau }) => Math.round(x(tau))));
    const crowded = places.size > 30;
    const drawing = [
      hill(
        x,
        inside.map((k) => profile.tau[k]),
        inside.map((k) => profile.likelihood[k]),
      ),
      tickMarks(x, roundTicks(range, clamp(x(range[1]) / 60, 3, 8))),
      rule(x(0), 4, x(0), TRACK, "line independent"),
      [...places].map((at) =>
        svg("path", { d: `M${at},${TRACK - 4}${crowded ? "v-6h0.6v6z" : "l-4,-9h8z"}`, class: "tipping" }),
      ),
    ];
    const foot = [
      key("┆", "var(--muted)", "independence"),
      key("◢", "var(--hue-0)", profile.caption),
      places.size > 0 && key(crowded ? "|" : "▼", "var(--hue-1)", "a contrast tips over"),
    ];
    const own = sight.tau === undefined;
    control.element.classList.toggle("unset", own);
    control.show(own ? scene.independent : sight.frame, own ? "as fitted" : fixed(sight.tau), {
      drawing,
      foot,
      tools,
    });
  }
  return { element: control.element, update };
}

export function pruningSlider(scene, store) {
  const { steps } = scene;
  const order = [...steps.keys()];
  const control = slider("Pruning", order, (k) => store.set({ step: steps[k].step }));
  const scores = steps.map(({ score }) => score ?? NaN);
  const known = scores.filter(Number.isFinite);
  const height = scale([Math.min(...known), Math.max(...known)], [0.05, 1]);

  function update(sight) {
    const x = control.scale();
    const chosen = steps.findIndex(({ step }) => step === scene.step);
    const every = Math.ceil(steps.length / Math.max(x(order.at(-1)) / 34, 1));
    const drawing = [
      hill(x, order, scores.map(height)),
      order.filter((k) => k % every === 0).map((k) => tickMarks(() => x(k), [steps[k].leaves.length])),
      rule(x(chosen), 4, x(chosen), TRACK, "line independent"),
    ];
    const foot = [
      key("┆", "var(--muted)", "as fitted"),
      known.length > 1 && key("◢", "var(--hue-0)", `${scene.score}: ${number(sight.step.score)}`),
    ];
    control.show(steps.indexOf(sight.step), count(sight.leaves.length, "leaf", "leaves"), { drawing, foot });
  }
  return { element: control.element, update };
}
