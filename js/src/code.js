// The Python that reproduces a view. Explorer.code writes the same lines; a browser test compares them.

const literal = (value) =>
  Array.isArray(value)
    ? `[${value.map(literal).join(", ")}]`
    : typeof value === "object"
      ? `{${Object.entries(value)
          .map(([key, item]) => `${literal(key)}: ${literal(item)}`)
          .join(", ")}}`
      : JSON.stringify(value);

const isSet = (value) => value != null && (typeof value !== "object" || Object.keys(value).length > 0);

export function code(scene, state) {
  const settings = scene.settings
    .filter((name) => isSet(state[name]))
    .map((name) => `, ${name}=${literal(state[name])}`);
  return `import copsurvtree as cst\n\n${state.origin}\ncst.explore(model${settings.join("")})`;
}
