// Axes, lines and bands in SVG.

import { html, svg, textWidth, tickText, wrapped } from "./dom.js";

export const scale =
  ([a, b], [from, to]) =>
  (x) =>
    from + ((x - a) / (b - a || 1)) * (to - from);

/** About `wanted` round numbers within a range. */
export function roundTicks([low, high], wanted = 5) {
  const rough = (high - low || 1) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 2.5, 5, 10].find((factor) => factor * power >= rough);
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, k) => +((first + k) * step).toPrecision(10));
}

/** Marks that share the scales `x` and `y`. A missing value breaks a line. */
export function marks(x, y) {
  const tenths = (pixels) => Math.round(10 * pixels) / 10; // several times quicker than toFixed
  const point = (a, b) => `${tenths(x(a))},${tenths(y(b))}`;
  function trace(xs, ys, stepped) {
    const move = (k) => (!Number.isFinite(ys[k - 1]) ? "M" : stepped ? `H${tenths(x(xs[k]))}L` : "L");
    return ys.map((value, k) => (Number.isFinite(value) ? move(k) + point(xs[k], value) : "")).join("");
  }
  const path = (d, kind, colour) => svg("path", { d, class: kind, color: colour });
  return {
    x,
    y,
    line: (xs, ys, kind, colour) => path(trace(xs, ys, false), `line ${kind}`, colour),
    steps: (xs, ys, kind, colour) => path(trace(xs, ys, true), `line ${kind}`, colour),
    band(xs, lows, highs, kind, colour) {
      const known = [...xs.keys()].filter((k) => Number.isFinite(lows[k] + highs[k]));
      const outline = [
        ...known.map((k) => point(xs[k], highs[k])),
        ...known.reverse().map((k) => point(xs[k], lows[k])),
      ];
      return outline.length ? path(`M${outline.join("L")}Z`, `area ${kind}`, colour) : null;
    },
  };
}

export const text = (x, y, content, kind, attributes) => svg("text", { x, y, class: kind, ...attributes }, content);

export const LINE = 14; // from one line of a label to the next

/** Lines of text whose middle is at `y`. */
export const paragraph = (x, y, lines, kind) =>
  lines.map((line, k) => text(x, y + 4 + LINE * (k - (lines.length - 1) / 2), line, kind));

export const rule = (x1, y1, x2, y2, kind, colour) => svg("line", { x1, y1, x2, y2, class: kind, color: colour });

/** Empty axes. Their `root` is the element to append marks to; `below` leaves room under the label of the x axis. */
export function axes({ width, height, xRange, yRange = [0, 1], xTicks, yTicks, xLabel, yLabel, ...more }) {
  const { left = 58, right = 24, below = 0, description } = more;
  const x = scale(xRange, [left, width - right]);
  const y = scale(yRange, [height - 38, 10]);
  const root = svg(
    "svg",
    { width, height: height + below, role: "img", "aria-label": description ?? `${yLabel} against ${xLabel}` },
    (yTicks ?? roundTicks(yRange, 4)).map((tick) => [
      rule(left, y(tick), width - right, y(tick), "grid"),
      text(left - 7, y(tick) + 4, tickText(tick), "muted end"),
    ]),
    rule(left, height - 38, width - right, height - 38, "axis"),
    (xTicks ?? roundTicks(xRange, Math.max((width - left) / 75, 3))).map((tick) => [
      rule(x(tick), height - 38, x(tick), height - 34, "axis"),
      text(x(tick), height - 21, tickText(tick), "muted middle"),
    ]),
    text(Math.min((left + width - right) / 2, width - textWidth(xLabel) / 2), height - 4, xLabel, "muted middle"),
    yLabel && text(0, 0, yLabel, "muted middle", { transform: `translate(12,${height / 2 - 14}) rotate(-90)` }),
  );
  return { root, ...marks(x, y), add: (...parts) => root.append(...parts.flat(Infinity).filter(Boolean)) };
}

/** Names at the right ends of lines, moved apart until none overlap. */
export function endLabels(x, labels, bottom) {
  const sorted = labels.filter(({ y }) => Number.isFinite(y)).sort((a, b) => a.y - b.y);
  sorted.forEach((label, k) => (label.y = Math.max(label.y, (sorted[k - 1]?.y ?? -Infinity) + 13)));
  sorted.reverse().forEach((label, k) => (label.y = Math.min(label.y, k ? sorted[k - 1].y - 13 : bottom)));
  return sorted.map(({ y, name, colour }) => text(x + 6, y + 4, name, "tinted strong", { color: colour }));
}

/** A key of `[classes, meaning, colour]` entries. */
export function legend(entries) {
  const sample = (kind, colour) =>
    svg("path", { d: kind.startsWith("area") ? "M0,1H24V11H0Z" : "M0,6H24", class: kind, color: colour });
  const item = ([kind, meaning, colour]) =>
    html("li", {}, svg("svg", { width: 24, height: 12 }, sample(kind, colour)), meaning);
  return html("ul", { class: "legend" }, entries.filter(Boolean).map(item));
}

/** One row for each `{name, value, low, high}`: a dot with its interval, or a bar. The scale is `span`, or takes in 0. */
export function rowChart(items, width, xLabel, { bars = false, span, height = 0 } = {}) {
  const colour = "var(--hue-0)";
  const reach = [0, ...items.flatMap(({ value, low, high }) => [value, low, high]).filter(Number.isFinite)];
  const [least, most] = [Math.min(...reach), Math.max(...reach)];
  const room = Math.min(Math.max(...items.map(({ name }) => textWidth(name)), 20), width * 0.45);
  const names = items.map(({ name }) => wrapped(name, room, 2));
  const pitch = names.some((lines) => lines.length > 1) ? 33 : 21;
  const chart = axes({
    width,
    height: Math.max(48 + pitch * items.length, height),
    xRange: span ?? [least - 0.04 * (most - least), most + 0.04 * (most - least)],
    yRange: [items.length - 0.5, -0.5],
    yTicks: [],
    xLabel,
    description: xLabel,
    left: room + 14,
  });
  const { x, y } = chart;
  chart.add(
    span
      ? items.map((_, k) => rule(x(span[0]), y(k), x(span[1]), y(k), "grid"))
      : rule(x(0), y(-0.5), x(0), y(items.length - 0.5), "axis"),
    items.map(({ name, value, low, high }, k) => [
      svg("g", {}, svg("title", {}, name), paragraph(room + 4, y(k), names[k], "end")),
      bars && rule(x(0), y(k), x(value), y(k), "bar", colour),
      Number.isFinite(low) && rule(x(low), y(k), x(high), y(k), "line", colour),
      !bars && svg("circle", { cx: x(value), cy: y(k), r: 3.5, class: "tinted", color: colour }),
    ]),
  );
  return chart.root;
}

/** A colour from blue (0, doing well) to vermilion (1). */
export const ramp = (share) =>
  `color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100 * share)}%)`;
