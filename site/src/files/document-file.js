/** Documents as files. The file behind a large table travels inside, in base64. */

import { fromBase64 } from "../document/from-base64.js";
import { newDocument } from "../document/new-document.js";
import { refused } from "../document/refusal.js";
import { toBase64 } from "../document/to-base64.js";
import { parseDocument } from "../document/validation.js";
import { addSource, sources } from "../state/sources.js";

/** @import {Work} from "../document/types.js" */

/**
 * A whole document as work to open, with the large file that it carries.
 * @param {ReturnType<typeof parseDocument>} parsed
 * @returns {Work}
 */
export function toWork({ parts, reading, credit, file }) {
  let { table } = parts;
  if (!table || (table.source && !file)) {
    throw refused("The document does not hold its table.", "Ask its author for a new copy.");
  }
  if (file) table = { ...table, source: addSource(new Blob([fromBase64(file)]), reading) };
  return { document: newDocument({ ...parts, table }), credit };
}

/** @param {Blob} blob */
export const readDocumentFile = async (blob) => toWork(parseDocument(await blob.text()));

/**
 * The text of a document file. A large table's own file goes inside it.
 * @param {Work} work
 */
export async function documentFile({ document, credit }) {
  const source = sources.get(document.table.source ?? "");
  const carried = source && { reading: source.options, file: await toBase64(source.blob) };
  return JSON.stringify({ ...document, credit, ...carried });
}
