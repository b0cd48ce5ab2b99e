// The drawing of the tree: from the top down while its leaves fit side by side, otherwise from left to right.

import { LINE, marks, paragraph, rule, scale, text } from "./chart.js";
import {
  button,
  clamp,
  clipped,
  count,
  fixed,
  html,
  median,
  number,
  refill,
  revise,
  svg,
  textWidth,
  tickText,
  wrapped,
} from "./dom.js";

const GAP = 10;
const CARD = { narrowest: 138, widest: 210, height: 142, level: 76 }; // from the top down
const STRIP = { width: 344, height: 40 }; // from left to right
const LEGIBLE = 0.75; // the least scale at which a tree is shrunk to fit
const BOLD = 1.14; // the width of bold text over that of plain
const FORK = 21; // from the middle of a node to where its branches part

/** Each visible node with its depth and its place along the line of leaves. */
function arrange(sight) {
  const places = [];
  let tips = 0;
  function visit(node, depth, parent) {
    const place = { node, depth, parent };
    places.push(place);
    place.folded = sight.state.collapsed.includes(node.id) && sight.children(node).length > 0;
    place.children = place.folded ? [] : sight.children(node).map((child) => visit(child, depth + 1, place));
    place.tip = !place.children.length;
    place.along = place.tip ? tips++ : (place.children[0].along + place.children[1].along) / 2;
    return place;
  }
  sight.roots.forEach((root) => visit(root, 0, null));
  return { places, tips, depth: Math.max(...places.map(({ depth }) => depth)) };
}

function miniature(sight, node, [left, top, right, bottom]) {
  const { times, independent } = sight.scene;
  const plot = marks(scale([0, times.at(-1)], [left, right]), scale([0, 1], [bottom, top]));
  const colour = sight.colour(node);
  return [
    [top, (top + bottom) / 2].map((y) => rule(left, y, right, y, "grid")),
    rule(left, bottom, right, bottom, "axis"),
    plot.band(times, sight.curve("lower", node), sight.curve("upper", node), "band", colour),
    sight.dependent && plot.line(times, sight.curve("fitted", node, independent), "independent"),
    plot.line(times, sight.curve("fitted", node), "fitted", colour),
  ];
}

function captions(sight, { node, folded }) {
  const held = sight.below(node).filter((inner) => sight.leaves.includes(inner)).length;
  return {
    title: folded ? `${node.name} · ${held} leaves` : node.name,
    size: `n = ${number(node.n)}, ${count(node.events, "event")}`,
    middle: `median ${median(sight.numbers(node).median)}`,
  };
}

const box = (x, y, width, height, rx) => svg("rect", { x, y, width, height, rx, class: "box" });
const badge = (node) => [box(-13, -10, 26, 20, 10), text(0, 4, node.id, "middle small")];

function downward(sight, { places, tips, depth }, room) {
  const width = clamp((room - GAP) / tips - GAP, CARD.narrowest, CARD.widest);
  const { times, ticks } = sight.scene;
  const [last, half] = [times[ticks.at(-1)], width / 2];
  for (const place of places) {
    const { node, tip, parent } = place;
    const reach = (tip ? 1 : 2) * (width + GAP) - 12;
    place.x = GAP + half + place.along * (width + GAP);
    place.name = tip ? [] : wrapped(sight.scene.columns[node.column].name, (reach - 70) / BOLD, 3);
    place.branch = parent ? wrapped(node.branch, reach, 4) : [];
  }
  // Each level makes room for its longest name, and for the longest label of a branch into it.
  const extra = (level, part) =>
    LINE * Math.max(...places.map((place) => (place.depth === level ? place[part].length - 1 : 0)), 0);
  const forks = [];
  let y = 24;
  for (let level = 0; level < depth; level++) {
    const rise = extra(level, "name") / 2;
    for (const place of places) if (place.depth === level) place.y = y + rise;
    forks.push(y + 2 * rise + FORK);
    y += 2 * rise + CARD.level + extra(level + 1, "branch");
  }
  const floor = depth ? y - 2 : GAP;
  for (const place of places) if (place.tip) place.y = floor;
  return {
    width: GAP + tips * (width + GAP),
    height: floor + CARD.height + GAP,
    toggle: (place) => (place.tip ? [half - 13, 14] : [0, forks[place.depth] - place.y]),
    edge({ x, y, parent, branch }) {
      const [turn, side] = [forks[parent.depth], Math.sign(x - parent.x)];
      const [top, bottom] = [turn + 13, turn + 15 + LINE * branch.length];
      return {
        d: `M${parent.x},${parent.y}V${turn}H${x - 8 * side}Q${x},${turn} ${x},${turn + 8}V${y}`,
        labels: [rule(x, top, x, bottom, "gap"), paragraph(x, (top + bottom) / 2, branch, "small middle")],
      };
    },
    body(place, sight) {
      const { node, name } = place;
      if (!place.tip) {
        const reach = Math.max((BOLD * Math.max(...name.map(textWidth))) / 2 + 12, 26);
        const rise = 6 + (LINE * name.length) / 2;
        return [
          box(-reach, -rise, 2 * reach, 2 * rise, 13),
          paragraph(0, 0, name, "middle strong"),
          text(reach + 4, 8 - rise, node.id, "muted small"),
        ];
      }
      const { title, size, middle } = captions(sight, place);
      const frame = [30 - half, 46, half - 12, 108];
      return [
        box(-half, 0, width, CARD.height, 6),
        text(10 - half, 18, clipped(title, width - 34), "strong tinted", { color: sight.colour(node) }),
        text(10 - half, 34, clipped(size, width), "muted small"),
        miniature(sight, node, frame),
        [1, 0.5, 0].map((level) => text(frame[0] - 4, 111 - 62 * level, level, "muted tiny end")),
        [0, last].map((time) =>
          text(
            scale([0, times.at(-1)], [frame[0], frame[2]])(time) + (time ? 8 : 0),
            119,
            tickText(time),
            `muted tiny ${time ? "end" : "middle"}`,
          ),
        ),
        text(10 - half, 134, middle, "small"),
      ];
    },
  };
}

function sideways(sight, { places, tips, depth }, room) {
  const longest = clamp((room - STRIP.width - 50) / Math.max(depth, 1) - 44, 122, 320);
  const lines = ({ node, parent }) => [sight.scene.columns[parent.node.column].name, node.branch];
  const starts = [GAP + 14];
  for (let level = 1; level <= depth; level++) {
    const widths = places
      .filter((place) => place.depth === level)
      .flatMap(lines)
      .map(textWidth);
    starts.push(starts.at(-1) + clamp(Math.max(...widths), 24, longest) + FORK + 23);
  }
  // Where all is in sight, the leaves stand in one column, and their curves take up some of the room to spare.
  const aligned = starts.at(-1) + STRIP.width <= room / LEGIBLE;
  const spare = clamp(room - starts.at(-1) - STRIP.width - GAP, 0, 90);
  const strip = STRIP.width + spare;
  for (const place of places) {
    place.x = place.tip ? starts[aligned ? depth : place.depth] - 13 : starts[place.depth];
    place.y = GAP + STRIP.height / 2 + place.along * (STRIP.height + 4);
  }
  const time = tickText(sight.scene.times[sight.scene.reported[0]]);
  return {
    width: starts.at(-1) + strip,
    height: 2 * GAP + tips * (STRIP.height + 4),
    toggle: (place) => (place.tip ? [strip - 12, -8] : [FORK, 0]),
    edge(place) {
      const { x, y, parent } = place;
      const [fork, side] = [parent.x + FORK, Math.sign(y - parent.y)];
      const [name, branch] = lines(place).map((line) => clipped(line, (place.tip ? x + 13 : x) - fork - 16));
      return {
        d: `M${parent.x},${parent.y}H${fork}V${y - 8 * side}Q${fork},${y} ${fork + 8},${y}H${x}`,
        labels: [text(fork + 9, y - 5, name, "small"), text(fork + 9, y + 13, branch, "small muted")],
      };
    },
    body(place, sight) {
      const { node } = place;
      if (!place.tip) return badge(node);
      const { title, size, middle } = captions(sight, place);
      const survival = fixed(sight.numbers(node).survival[0][0]);
      return [
        box(0, -STRIP.height / 2, strip, STRIP.height, 5),
        miniature(sight, node, [7, -15, 80 + spare, 15]),
        text(88 + spare, -3, title, "strong tinted", { color: sight.colour(node) }),
        text(88 + spare, 12, size, "muted small"),
        !place.folded && text(strip - 8, -3, `S(${time}) = ${survival}`, "small end"),
        text(strip - 8, 12, middle, "muted small end"),
      ];
    },
  };
}

/** Dragging the background scrolls `viewport`. */
function pannable(viewport) {
  viewport.addEventListener("pointerdown", (down) => {
    if (down.pointerType !== "mouse" || down.target === viewport || down.target.closest(".node, .toggle")) return;
    const [left, top] = [viewport.scrollLeft + down.clientX, viewport.scrollTop + down.clientY];
    viewport.setPointerCapture(down.pointerId);
    viewport.onpointermove = ({ clientX, clientY }) => viewport.scrollTo(left - clientX, top - clientY);
    viewport.onlostpointercapture = () => (viewport.onpointermove = null);
  });
}

export function treePanel(store) {
  let [zoom, comparing, cursor, sight, plan, shown, pause] = [null, false];
  const viewport = html("div", { class: "viewport" });
  const tools = html("div", { class: "tools" });
  pannable(viewport);

  const fitting = () => Math.min(1, (viewport.clientWidth - 2) / plan.width);
  const size = () => zoom ?? (fitting() >= LEGIBLE ? fitting() : 0.85);
  function zoomTo(next) {
    const ratio = clamp(next, 0.1, 2.5) / size();
    const [x, y] = [viewport.clientWidth / 2, viewport.clientHeight / 2];
    const [left, top] = [(viewport.scrollLeft + x) * ratio - x, (viewport.scrollTop + y) * ratio - y];
    zoom = size() * ratio;
    update(sight);
    viewport.scrollTo(left, top);
  }
  viewport.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomTo(size() * Math.exp(-clamp(event.deltaY, -40, 40) / 250));
  });

  function pick({ id }, event) {
    const chosen = sight.selected.map((node) => node.id);
    const others = chosen.filter((other) => other !== id);
    const adding = comparing || event.shiftKey || event.ctrlKey || event.metaKey;
    cursor = id;
    if (others.length < chosen.length && (adding || !others.length)) store.set({ selected: others });
    else store.set({ selected: adding ? [...others.slice(0, 1), id] : [id] });
  }
  function fold({ id }, folded) {
    store.set({ collapsed: [...sight.state.collapsed.filter((other) => other !== id), ...(folded ? [id] : [])] });
  }
  function onKey(event, place, places) {
    const move = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (move) {
      cursor = (places[places.indexOf(place) + move] ?? place).node.id;
      viewport.querySelector(`[data-node="${cursor}"]`).focus();
    } else if (event.key === "Enter" || event.key === " ") pick(place.node, event);
    else if (event.key === "-" || event.key === "+") fold(place.node, event.key === "-");
    else if (event.key === "Escape") store.set({ selected: [] });
    else return;
    event.preventDefault();
  }

  function drawNode(place, places) {
    const { node, x, y } = place;
    const attributes = {
      class: `node${sight.path.includes(node) ? " lit" : ""}`,
      transform: `translate(${x},${y})`,
      role: "button",
      tabindex: node.id === cursor ? 0 : -1,
      "aria-label": `${node.name}: ${node.rule}`,
      "aria-pressed": String(sight.selected.includes(node)),
      "data-node": node.id,
      "data-key": `node ${node.id}`,
      onclick: (event) => pick(node, event),
      onkeydown: (event) => onKey(event, place, places),
    };
    const [dx, dy] = plan.toggle(place);
    const toggle = { class: "toggle", transform: `translate(${x + dx},${y + dy})`, "data-fold": node.id };
    return [
      svg("g", attributes, svg("title", {}, attributes["aria-label"]), plan.body(place, sight)),
      sight.children(node).length > 0 &&
        svg(
          "g",
          { ...toggle, onclick: () => fold(node, !place.folded) },
          svg("title", {}, place.folded ? "Expand" : "Collapse"),
          svg("circle", { r: 6.5 }),
          svg("path", { d: place.folded ? "M-3,0H3M0,-3V3" : "M-3,0H3" }),
        ),
    ];
  }

  /** A move of tau alone changes only what the tips show. Those out of view wait for a pause. */
  function updateTips(all) {
    const [top, height] = [viewport.scrollTop / size(), viewport.clientHeight / size()];
    for (const [place, group] of shown.tips) {
      const near = Math.abs(place.y - top - height / 2) < height / 2 + CARD.height;
      if (all || near) revise(group, svg("title", {}, group.getAttribute("aria-label")), plan.body(place, sight));
    }
    clearTimeout(pause);
    if (!all) pause = setTimeout(updateTips, 120, true);
  }

  function updateDrawing() {
    const room = viewport.clientWidth - 2;
    const { collapsed, selected, patient } = sight.state;
    const key = JSON.stringify([sight.step.step, collapsed, selected, patient, room, zoom]);
    if (key === shown?.key) return updateTips(false);
    const layout = arrange(sight);
    const { places, tips } = layout;
    plan = (0.85 * tips * (CARD.narrowest + GAP) <= room || !layout.depth ? downward : sideways)(sight, layout, room);
    if (!places.some(({ node }) => node.id === cursor)) cursor = places[0].node.id;
    const edges = places.filter(({ parent }) => parent).map((place) => ({ node: place.node, ...plan.edge(place) }));
    const lit = (node) => sight.path.includes(node);
    edges.sort((a, b) => lit(a.node) - lit(b.node));
    revise(
      viewport,
      svg(
        "svg",
        { width: plan.width * size(), height: plan.height * size(), viewBox: `0 0 ${plan.width} ${plan.height}` },
        edges.map(({ node, d }) => svg("path", { d, class: lit(node) ? "edge lit" : "edge" })),
        edges.map(({ node, labels }) => svg("g", {}, svg("title", {}, node.condition), labels)),
        places.map((place) => drawNode(place, places)),
      ),
    );
    const groups = viewport.querySelectorAll("[data-node]");
    shown = { key, tips: places.flatMap((place, k) => (place.tip ? [[place, groups[k]]] : [])) };
  }

  function update(next) {
    sight = next;
    updateDrawing();
    const compare = () => {
      comparing = !comparing;
      update(sight);
    };
    refill(
      tools,
      hint(sight),
      sight.present.length > 1 && [
        button("Compare", compare, { "aria-pressed": String(comparing), title: "Each click then adds a second node" }),
        button("−", () => zoomTo(size() / 1.25), { "aria-label": "Zoom out" }),
        button("+", () => zoomTo(size() * 1.25), { "aria-label": "Zoom in" }),
        button("Fit", () => zoomTo(Math.min(fitting(), 520 / plan.height)), { title: "Show the whole tree" }),
      ],
    );
  }

  /** Scroll a node into the middle of the view. */
  function reveal({ id }) {
    const node = viewport.querySelector(`[data-node="${id}"]`)?.getBoundingClientRect();
    const frame = viewport.getBoundingClientRect();
    if (
      !node ||
      (node.top >= frame.top && node.bottom <= frame.bottom && node.left >= frame.left && node.right <= frame.right)
    )
      return;
    viewport.scrollBy(
      node.x - frame.x + (node.width - frame.width) / 2,
      node.y - frame.y + (node.height - frame.height) / 2,
    );
  }

  return { element: html("section", { class: "tree", "aria-label": "Groups" }, viewport, tools), update, reveal };
}

function hint({ scene, step, present, dependent }) {
  const subject = scene.importance ? "Subjects by out-of-bag risk. Click a group" : "Click a node";
  const alone = step.step === scene.step ? "The tree has no split." : "Pruned to the root.";
  const advice = present.length > 1 ? `${subject} for details; shift-click a second to compare.` : alone;
  return html("span", { class: "note" }, advice, dependent && " Dashed: under independence.");
}
