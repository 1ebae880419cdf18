// Loading the page's own code on demand. The build turns each `import()` into a call of this.
import { assetUrl, explainFailedImport, fetchAssetBytes } from "./assets.js";

/** @type {Set<string>} */
const imported = new Set();

/** A sandboxed frame has no cache, so there a file is only asked about, not downloaded twice. */
const method = self.origin === "null" ? "HEAD" : "GET";

/**
 * Imports a chunk, or rejects with a `DownloadError`. A browser may remember a failed import until
 * the page is reloaded, so nothing is imported until a plain fetch has brought every file.
 * @param {...string} files The chunk, then those that it imports.
 * @returns {Promise<unknown>}
 */
async function importChunk(...files) {
  const missing = files.filter((file) => !imported.has(file));
  await Promise.all(missing.map((file) => fetchAssetBytes(file, { method })));
  const module = await import(assetUrl(files[0])).catch(async (error) => {
    throw error instanceof TypeError ? await explainFailedImport(files[0], "reload") : error;
  });
  for (const file of files) imported.add(file);
  return module;
}

Object.assign(self, { importChunk });
