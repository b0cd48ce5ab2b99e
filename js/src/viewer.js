// The one view behind the widget, the JupyterLab file viewer, the report and the documentation.

import { unpackAll } from "./arrays.js";
import { code } from "./code.js";
import { button, html, refill } from "./dom.js";
import { tableForm } from "./form.js";
import { groupsView } from "./groups.js";
import { reductionView } from "./reduction.js";
import style from "./style.css";

export const SCENE_VERSION = 1;

const VIEWS = { groups: groupsView, reduction: reductionView };
const SETTINGS = { tau: null, step: null, copula: null, time: null, selected: [], collapsed: [], patient: {} };
const CONTEXT = { scene: null, origin: "", error: "", warning: "", busy: "", progress: null, offers: {} };
const FORM = ["table", "time_column", "status_column", "event", "dropout", "covariates", "estimator", "assume"];

function codePanel() {
  const listing = html("pre", { tabindex: 0 });
  const copy = button("Copy", async () => {
    getSelection().selectAllChildren(listing);
    await navigator.clipboard?.writeText(listing.textContent);
  });
  const element = html("div", { class: "code", hidden: true }, listing, copy);
  const toggle = button(
    "Code",
    () => toggle.setAttribute("aria-expanded", String(!(element.hidden = !element.hidden))),
    {
      "aria-expanded": "false",
      title: "The Python that reproduces this view",
    },
  );
  return { element, toggle, listing };
}

/** Draw in `host` whatever `store` holds, and keep it up to date. Styles stay inside a shadow root. */
function mount(host, store) {
  const shell = html("div", { class: "copsurvtree", "data-lm-suppress-shortcuts": "true" });
  const [header, notices, stage] = [html("header"), html("div"), html("div", { class: "stage" })];
  const [form, listing] = [store.get().table && tableForm(store), codePanel()];
  const frame = html("div", { class: "frame" }, form?.element, notices, header, listing.element, stage);
  shell.attachShadow({ mode: "open" }).append(html("style", {}, style), frame);
  host.append(shell);
  let [scene, view, waiting, failure, width] = [null, null, false, "", 0];

  const fail = (error) => {
    [view, failure] = [
      null,
      `This model cannot be drawn: ${error.message}. If it comes from a file, the file is damaged.`,
    ];
    refill(stage);
    showNotices();
  };

  async function open(next) {
    [scene, view, failure] = [next, null, ""];
    if (!scene?.kind) return [header, stage].forEach((part) => refill(part));
    const arrays = await unpackAll(next.arrays);
    if (scene !== next) return; // a newer one arrived meanwhile
    view = VIEWS[scene.kind](scene, arrays, store);
    refill(header, html("h2", {}, scene.title), html("span", { class: "muted" }, scene.subtitle), listing.toggle);
    refill(stage, view.element);
    if (form) form.element.open = false;
    paint();
  }

  function showNotices() {
    const { error, warning, busy, progress } = store.get();
    refill(
      notices,
      (error || failure) && html("p", { class: "error", role: "alert" }, error || failure),
      warning && html("p", { class: "status supposed" }, warning),
      busy && html("p", { class: "busy", role: "status" }, html("progress", { value: progress }), busy),
    );
    stage.classList.toggle("stale", Boolean(busy));
  }

  function paint() {
    const state = store.get();
    if (state.scene !== scene) open(state.scene).catch(fail);
    form?.update();
    showNotices();
    try {
      if (!view || !frame.clientWidth) return;
      listing.listing.textContent = code(scene, state);
      view.update();
    } catch (error) {
      fail(error);
    }
  }

  // However many changes arrive, the next frame paints the last of them once.
  function schedule() {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      paint();
    });
  }

  const watcher = new ResizeObserver(() => width !== (width = frame.clientWidth) && schedule());
  watcher.observe(frame);
  store.listen(schedule);
  paint();
  return () => {
    watcher.disconnect();
    shell.remove();
  };
}

/** Show a scene with no Python behind it. `state` holds the settings, and is changed in place. */
export function draw(host, scene, state = {}) {
  Object.assign(state, { ...SETTINGS, ...CONTEXT, ...state, scene });
  let changed;
  return mount(host, {
    get: () => state,
    set: (values) => changed(Object.assign(state, values)),
    listen: (listener) => (changed = listener),
  });
}

/** The widget: the settings are the traits of a Python object. */
function render({ model, el }) {
  const traits = [...Object.keys(SETTINGS), ...Object.keys(CONTEXT), ...FORM];
  // The still picture under the widget is for readers without a kernel. This rule goes when the widget does.
  el.append(
    html(
      "style",
      {},
      `.jp-OutputArea-child:has(.${model.get("_still")}), .${model.get("_still")} { display: none !important }`,
    ),
  );
  return mount(el, {
    get: () => Object.fromEntries(traits.map((name) => [name, model.get(name)])),
    set(values) {
      for (const [name, value] of Object.entries(values)) model.set(name, value);
      model.save_changes();
    },
    listen: (listener) => traits.forEach((name) => model.on(`change:${name}`, listener)),
    ask: (action, details, buffers) => model.send({ action, ...details }, undefined, buffers),
  });
}

export default { render };

// Where this module is written into a page, nothing can import it: see copsurvtree.view.page.
if (typeof copsurvtreeReady === "function") copsurvtreeReady(draw);
