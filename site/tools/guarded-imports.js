// Sends each `import()` of the page through `importChunk` of src/runtime/chunks.js, together with
// the files that it needs. Their names are known only once esbuild has written them.
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

/**
 * @param {string} script the absolute path of a file of the bundle
 * @param {(chunk: string) => string[]} needs the files that a chunk imports, beyond the first screen's
 */
export async function guardImports(script, needs) {
  const code = await readFile(script, "utf8");
  const guarded = code.replace(/\bimport\("(\.\/[^"]+)"\)/g, (_, address) => {
    const chunk = path.basename(address);
    return `importChunk(${JSON.stringify([chunk, ...needs(chunk)]).slice(1, -1)})`;
  });
  await writeFile(script, guarded);
}
