// esbuild makes a chunk for each set of lazy files that share some code, which would cut the first
// screen into dozens of requests. With every lazy file importing the entry point, which has always
// run by then, all of the first screen's code is shared by the same set and stays in one chunk.
import { readFile } from "node:fs/promises";
import path from "node:path";

/**
 * @param {string} entry the entry point's absolute path
 * @returns {import("esbuild").Plugin}
 */
export const oneFirstChunk = (entry) => ({
  name: "one-first-chunk",
  setup(build) {
    /** @type {Set<string>} */
    let lazy;
    // A file that is also imported statically may be loaded before its `import()` has been seen.
    build.onStart(async () => {
      const { absWorkingDir = "" } = build.initialOptions;
      const options = { ...build.initialOptions, plugins: [], external: ["*.css", "*.woff2"] };
      const { metafile } = await build.esbuild.build({ ...options, write: false, metafile: true });
      const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
      const dynamic = imports.filter(({ kind }) => kind === "dynamic-import");
      lazy = new Set(dynamic.map((found) => path.resolve(absWorkingDir, found.path)));
    });
    build.onLoad({ filter: /\.jsx?$/ }, async ({ path: file }) => {
      if (!lazy.has(file)) return undefined;
      const source = await readFile(file, "utf8");
      return { loader: "jsx", contents: `${source}\nimport ${JSON.stringify(entry)};` };
    });
  },
});
