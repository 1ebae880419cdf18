// The bundled examples, each with the reply that the engine gave for it at build time.
import { fetchAssetBytes } from "./assets.js";

export const examples = EXAMPLES.menu;

/**
 * Rejects with an error whose message is meant for the user.
 * @param {string} name
 * @returns {Promise<Example>}
 */
export async function loadExample(name) {
  if (name === "start") return structuredClone(EXAMPLES.start);
  if (!Object.hasOwn(EXAMPLES.files, name)) {
    throw new Error(`There is no example named “${name}”. Choose one from the Examples menu.`);
  }
  return new Response(await fetchAssetBytes(EXAMPLES.files[name])).json();
}
