// Building elements and printing numbers. Text only ever enters as text nodes, so a user's labels cannot become markup.

const listening = Symbol("the names of an element's handlers");

function listen(element, name, handler) {
  element[name] = handler;
  (element[listening] ??= new Set()).add(name);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) listen(element, name, value);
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

/** After a `change` to what `parent` holds, the keyboard focus is on the element with the same `data-key` as before. */
function keepingFocus(parent, change) {
  const focused = parent.getRootNode().activeElement;
  const key = focused && parent.contains(focused) && focused.dataset.key;
  change();
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Replace what `parent` holds. */
export const refill = (parent, ...children) => keepingFocus(parent, () => parent.replaceChildren(...present(children)));

/** Turn `old` into `fresh` in place, if they have the same shape, so that the browser lays out only what differs. */
function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.attributes?.length !== fresh.attributes?.length)
    return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) return old.data !== fresh.data && (old.data = fresh.data);
  const names = fresh.getAttributeNames();
  if (!names.every((name) => old.hasAttribute(name))) return old.replaceWith(fresh);
  for (const name of names) {
    if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  for (const name of new Set([...(old[listening] ?? []), ...(fresh[listening] ?? [])])) listen(old, name, fresh[name]);
  patchAll(old, [...fresh.childNodes]);
}

function patchAll(parent, children) {
  if (parent.childNodes.length !== children.length) return parent.replaceChildren(...children);
  [...parent.childNodes].forEach((old, k) => patch(old, children[k]));
}

/** `refill` for a large drawing or table that changes little. It must hold no inputs, nor any element kept elsewhere. */
export const revise = (parent, ...children) => keepingFocus(parent, () => patchAll(parent, present(children)));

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
