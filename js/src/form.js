// The form that turns a table into a model. Python reads the table and fits; this only records the choices.

import { button, field, html, menu, note, number, refill } from "./dom.js";

const PIECE = 2 ** 20; // a notebook server drops messages of more than 10 MB

const MODELS = [
  ["tree", "Survival tree"],
  ["forest", "Survival forest"],
  ["reduction", "Dimension reduction"],
];
const TAUS = [
  ["auto", "Estimate it if the data allow"],
  [0, "0: independence"],
  ...[-0.25, 0.25, 0.5, 0.75].map((tau) => [tau, `Assume ${number(tau)}`]),
];

async function upload(file, store) {
  for (let start = 0; start === 0 || start < file.size; start += PIECE) {
    const piece = await file.slice(start, start + PIECE).arrayBuffer();
    store.ask("upload", { name: file.name, start, size: file.size }, [piece]);
  }
}

export function tableForm(store) {
  const body = html("div");
  const element = html("details", { class: "form", open: true }, html("summary", {}, "Data and model"), body);
  let shown;

  function ticks(title, trait, items) {
    const chosen = store.get()[trait];
    const toggle =
      (value) =>
      ({ target }) => {
        const others = store.get()[trait].filter((other) => other !== value);
        store.set({ [trait]: target.checked ? [...others, value] : others });
      };
    const boxes = items.map(({ value, remark }) =>
      html(
        "label",
        { class: "tick" },
        html("input", {
          type: "checkbox",
          checked: chosen.includes(value),
          onchange: toggle(value),
          "data-key": `${trait} ${value}`,
        }),
        value,
        remark && html("span", { class: "muted" }, `(${remark})`),
      ),
    );
    return html("fieldset", {}, html("legend", {}, title), boxes);
  }

  function update() {
    const state = store.get();
    const { table, time_column, status_column, event, dropout, covariates, estimator, assume, busy } = state;
    const now = JSON.stringify([
      table,
      time_column,
      status_column,
      event,
      dropout,
      covariates,
      estimator,
      assume,
      !busy,
    ]);
    if (now === shown) return;
    shown = now;
    const choice = (title, trait, options) =>
      field(
        title,
        menu(options, state[trait], (value) => store.set({ [trait]: value }), { "data-key": trait }),
      );
    const columns = [[null, "Choose…"], ...table.columns.map((name) => [name, name])];
    const codes = table.codes.map(([value, n]) => ({ value, remark: `n = ${number(n)}` }));
    const offered = table.columns.filter((name) => name !== time_column && name !== status_column);
    const doubts = new Map(table.doubts);
    const onchange = ({ target }) => target.files.length && upload(target.files[0], store);
    refill(
      body,
      html(
        "div",
        { class: "fields" },
        field(table.columns.length ? "Another file" : "Data file", html("input", { type: "file", onchange })),
        note(table.caption),
      ),
      table.columns.length > 0 && [
        html(
          "div",
          { class: "fields" },
          choice("Time", "time_column", columns),
          choice("Status", "status_column", columns),
        ),
        codes.length > 0 && [
          ticks("Event", "event", codes),
          ticks(
            "Dropout: censoring that may depend on the failure time (none ticked: all of it)",
            "dropout",
            codes.filter(({ value }) => !event.includes(value)),
          ),
        ],
        ticks(
          "Covariates",
          "covariates",
          offered.map((value) => ({ value, remark: doubts.get(value) })),
        ),
        html(
          "div",
          { class: "fields" },
          choice("Model", "estimator", MODELS),
          estimator !== "reduction" &&
            choice(
              "Kendall's tau",
              "assume",
              TAUS.some(([tau]) => tau === assume) ? TAUS : [...TAUS, [assume, String(assume)]],
            ),
          button("Fit the model", () => store.ask("fit"), { class: "primary", disabled: Boolean(busy) }),
        ),
      ],
    );
  }
  return { element, update };
}
