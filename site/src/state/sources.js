/** The files behind tables. The page keeps them, so a new worker can be given them again. */

import { callPython } from "../runtime/engine.js";
import { newId } from "./ids.js";

/** @import {FailedCall} from "../python.js" */
/** @import {Answer, Request} from "../document/calls.js" */
/** @import {Origin, Refusal} from "../document/types.js" */

/** @type {Map<string, {blob: Blob, options: Origin["options"]}>} */
const files = new Map();

/** @type {ReadonlyMap<string, {blob: Blob, options: Origin["options"]}>} By id. */
export const sources = files;

const TYPED = "text/x-typed";

/**
 * Text as a source. Unlike a file's, its encoding is not in question.
 * @param {string} text
 */
export const textBlob = (text) => new Blob([text], { type: TYPED });

/**
 * @param {Blob} blob
 * @param {Origin["options"]} options
 * @returns {string} Its id, unique among tabs.
 */
export function addSource(blob, options, id = newId()) {
  files.set(id, { blob, options });
  return id;
}

/** @param {string} id */
export const removeSource = (id) => files.delete(id);

/** The id of the large source that the worker holds. It holds only one, to bound its memory. */
let sourceInWorker = "";

/**
 * Have Python read one of the sources.
 * @param {string} id
 * @returns {Promise<Answer<"open", Refusal>>}
 */
export async function readSource(id) {
  const source = sources.get(id);
  if (!source) {
    const cause = "The large file behind this table is no longer available.";
    return { error: { cause, remedy: "Open the file again." } };
  }
  const { blob, options } = source;
  const language = blob.type === TYPED ? undefined : navigator.language;
  const answer = await callPython("open", { source: id, options, language }, blob);
  if (answer.table?.source) {
    const previous = sourceInWorker;
    sourceInWorker = id;
    if (previous && previous !== id) await callPython("forget", { source: previous });
  }
  return answer;
}

/** @type {Promise<{error?: Refusal}> | null} */
let rereading = null;

/**
 * Call Python, first handing it the large source again if it turns out not to have it.
 * @template {"fit" | "rows"} M
 * @param {M} method
 * @param {Request<M>} args
 * @returns {Promise<Answer<M, Refusal>>}
 */
export async function callWithSource(method, args) {
  const answer = await callPython(method, args);
  if (!answer.error) return /** @type {Answer<M, never>} */ (answer);
  /** @type {FailedCall["error"]} */
  const error = answer.error;
  if ("cause" in error) return { ...answer, error };
  rereading ??= readSource(error.missing_source).finally(() => {
    rereading = null;
  });
  const reread = await rereading;
  return reread.error ? { ...answer, error: reread.error } : callWithSource(method, args);
}
