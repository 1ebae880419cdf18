/** Imports between folders run one way. Biome forbids cycles between files. */

import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The parts of `site/src`. Each may import itself and those before it. */
const ORDER = [
  "document",
  "runtime",
  "state",
  "styles",
  "ui",
  "math",
  "files",
  "grid",
  "sharing",
  "keeping",
  "model",
  "plots/chart",
  "plots/scatter",
  "plots/guess",
  "plots/plane",
  "plots/main",
  "plots/diagnostics",
  "plots/geometry",
  "results",
  "teaching/answers",
  "teaching/practice",
  "teaching/lesson",
  "export",
  "app",
  "main.jsx",
];

function place(file) {
  const index = ORDER.findIndex((part) => `${file}/`.startsWith(`${part}/`));
  assert.notEqual(index, -1, `${file} is in no listed folder`);
  return index;
}

test("a folder imports only those listed before it, lazily or not", async () => {
  const { metafile } = await build({
    absWorkingDir: fileURLToPath(new URL("../src", import.meta.url)),
    entryPoints: ["./**/*.js", "./**/*.jsx"],
    bundle: true,
    format: "esm",
    packages: "external",
    external: ["*.json"],
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const backwards = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
    imports
      .filter(({ path, external }) => !external && place(path) > place(file))
      .map(({ path }) => `${file} imports ${path}`),
  );
  assert.deepEqual(backwards, []);
});
