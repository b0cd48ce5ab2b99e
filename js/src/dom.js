// Building elements and printing numbers. Text only ever enters as text nodes, so a user's labels cannot become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child !== false && child != null && child !== "");

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace what `parent` holds. The keyboard focus passes to the new element with the same `data-key`. */
export function refill(parent, ...children) {
  const focused = parent.getRootNode().activeElement;
  const key = focused && parent.contains(focused) && focused.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const button = (text, onclick, attributes) =>
  html("button", { type: "button", onclick, "data-key": text, ...attributes }, text);

export const field = (name, control) => html("label", { class: "field" }, html("span", { title: name }, name), control);

/** A menu of `[value, text]` pairs. */
export function menu(options, chosen, onchange, attributes) {
  const items = options.map(([value, text]) => html("option", { selected: value === chosen }, text));
  const changed = ({ target }) => onchange(options[target.selectedIndex][0]);
  return html("select", { onchange: changed, ...attributes }, items);
}

export function table(headings, rows, attributes) {
  const head = html(
    "tr",
    {},
    headings.map((text) => html("th", { scope: "col" }, text)),
  );
  return html("div", { class: "wide" }, html("table", attributes, html("thead", {}, head), html("tbody", {}, rows)));
}

export const row = (cells, attributes) =>
  html(
    "tr",
    attributes,
    cells.map((cell) => html("td", {}, cell)),
  );

export const note = (...text) => html("p", { class: "note" }, text);

const digits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const full = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 8 });
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const minus = (text) => text.replace("-", "−");

export const number = (x) => (Number.isFinite(x) ? minus((Math.abs(x) >= 100 ? whole : digits).format(x)) : "–");
export const tickText = (x) => minus((Math.abs(x) >= 1e5 ? short : full).format(x));
export const fixed = (x) => (Number.isFinite(x) ? minus(x.toFixed(2).replace("-0.00", "0.00")) : "–");
export const median = (x) => (x === Infinity ? "not reached" : number(x));
export const count = (n, noun, nouns = `${noun}s`) => `${number(n)} ${n === 1 ? noun : nouns}`;
export const clamp = (x, low, high) => Math.min(Math.max(x, low), high);

/** The position in `values` of the one closest to `x`. */
export const nearest = (values, x) =>
  values.reduce((best, value, k) => (Math.abs(value - x) < Math.abs(values[best] - x) ? k : best), 0);

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
ruler.font = "12px system-ui, sans-serif";
const widths = new Map(); // every move of a slider measures the same labels again
export const textWidth = (text) => widths.get(text) ?? widths.set(text, ruler.measureText(text).width).get(text);

/** `text`, cut short if it is wider than `width` pixels. */
export function clipped(text, width) {
  if (textWidth(text) <= width) return text;
  const letters = Array.from(text).slice(0, Math.ceil(width / 4));
  while (letters.length && textWidth(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** `text` in at most `most` lines of `width` pixels. If "column = level" is cut short, a part of each remains. */
export function wrapped(text, width, most) {
  if (textWidth(text) <= width) return [text];
  const lines = [""];
  for (const word of text.split(/(?<=[\s_/])/)) {
    if (lines.at(-1) && textWidth(lines.at(-1) + word.trimEnd()) > width) lines.push("");
    lines[lines.length - 1] += word;
    if (lines.length > most) break;
  }
  const level = text.indexOf(" = ");
  if (lines.length > most && most > 1 && level > 0) {
    return [...wrapped(text.slice(0, level), width, most - 1), clipped(text.slice(level + 1), width)];
  }
  lines.splice(most - 1, 2, ...(lines.length < most ? [] : [lines.slice(most - 1).join("")]));
  return lines.map((line) => clipped(line.trimEnd(), width));
}
