// Bundle src/ into copsurvtree/static/viewer.js, and that into the JupyterLab extension in labextension/.
// Both are committed, so that installing needs no node. Each carries a digest of src/, which a test checks.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

execSync("prettier --log-level warn --write src build.mjs", { stdio: "inherit" });

const hash = createHash("sha256");
for (const name of readdirSync("src").sort()) hash.update(readFileSync(`src/${name}`, "utf8").replaceAll("\r\n", "\n"));
const digest = hash.digest("hex");

await build({
  entryPoints: ["src/viewer.js"],
  outfile: "../copsurvtree/static/viewer.js",
  bundle: true,
  format: "esm",
  minify: true,
  loader: { ".css": "text" },
  banner: { js: `// Built by js/build.mjs from js/src (${digest}). Do not edit.` },
});

execSync("jupyter-builder build --core-package-file node_modules/@jupyterlab/core-meta/core.package.json .", {
  stdio: "inherit",
});
writeFileSync("../labextension/source.sha256", `${digest}\n`);
