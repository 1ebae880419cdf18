// Bundles the worker and the page into the `assets` folder named in the argument. The constants of
// src/runtime/constants.d.ts come as JSON on standard input; what was made goes to standard output.
import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { guardImports } from "./guarded-imports.js";
import { mathFont } from "./math-font.js";
import { oneFirstChunk } from "./one-first-chunk.js";

const SITE = fileURLToPath(new URL("..", import.meta.url));
const PAGE = "src/main.jsx";

const oldest = JSON.parse(await readFile(path.join(SITE, "oldest-browsers.json"), "utf8"));
const { assets } = JSON.parse(process.argv[2]);
const constants = /** @type {Record<string, unknown>} */ (await json(process.stdin));

/**
 * @param {string} entry
 * @param {Record<string, unknown>} values constants to write into the code
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, values, options) {
  const { metafile } = await build({
    absWorkingDir: SITE,
    entryPoints: [entry],
    outdir: assets,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: Object.entries(oldest).map(([browser, version]) => browser + version),
    charset: "utf8",
    legalComments: "none",
    loader: { ".woff2": "file", ".svg": "file", ".png": "file" },
    define: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    logLevel: "warning",
    ...options,
    metafile: true,
  }).catch(() => process.exit(1)); // esbuild has printed the errors.
  const { inputs, outputs } = metafile;
  const file = Object.keys(outputs).find((name) => outputs[name].entryPoint === entry) ?? "";
  return { file, inputs: Object.keys(inputs), outputs };
}

/**
 * The chunks that a file imports before it runs, however deep, so that they load in parallel.
 * @param {import("esbuild").Metafile["outputs"]} outputs
 * @param {string} file
 */
function staticImports(outputs, file) {
  const found = new Set([file]);
  for (const name of found) {
    for (const { path: chunk, kind } of outputs[name].imports) {
      if (kind === "import-statement") found.add(chunk);
    }
  }
  return [...found].slice(1);
}

const worker = await bundle(
  "src/runtime/worker.js",
  { RUNTIME: constants.RUNTIME },
  { external: ["node:*", "ws"], logOverride: { "direct-eval": "silent" } },
);
const page = await bundle(
  PAGE,
  { EXAMPLES: constants.EXAMPLES, WORKER_FILE: path.basename(worker.file) },
  { plugins: [mathFont, oneFirstChunk(path.join(SITE, PAGE))] },
);

const fileName = (/** @type {string} */ file) => path.basename(file);
const firstScreen = [page.file, ...staticImports(page.outputs, page.file)];
const needs = (/** @type {string} */ chunk) =>
  staticImports(page.outputs, path.posix.join(path.posix.dirname(page.file), chunk))
    .filter((file) => !firstScreen.includes(file))
    .map(fileName);
for (const file of Object.keys(page.outputs)) {
  if (file.endsWith(".js")) await guardImports(path.resolve(SITE, file), needs);
}
const style = page.outputs[page.file].cssBundle;
// The entry point's stylesheet holds every rule, so nothing loads those of the lazy files.
for (const { cssBundle } of Object.values(page.outputs)) {
  if (cssBundle && cssBundle !== style) await rm(path.resolve(SITE, cssBundle));
}
console.log(
  JSON.stringify({
    inputs: [...worker.inputs, ...page.inputs],
    worker: [worker.file, ...staticImports(worker.outputs, worker.file)].map(fileName),
    page: {
      script: fileName(page.file),
      imports: staticImports(page.outputs, page.file).map(fileName),
      styles: style ? [fileName(style)] : [],
    },
  }),
);
