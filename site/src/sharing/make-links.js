/** The links, snippets and files that an author hands out. */

import { packDocument } from "../document/packing.js";
import { documentFile } from "../files/document-file.js";
import { showRefusal } from "../state/messages.js";
import { sources } from "../state/sources.js";
import { download } from "../ui/download.js";

/** @import {Work} from "../document/types.js" */

/** Mail programs and course systems cut longer links off. */
export const LINK_LENGTH = 8000;
/** In base64, a larger file would make a document past the limit for opening one. */
const CARRIED_BYTES = 180_000_000;

/** @param {string} fragment */
export const pageUrl = (fragment) => `${location.href.split("#")[0]}#${fragment}`;

/**
 * The fragment that holds the whole document, or null if that makes too long a link.
 * @param {Work} work
 */
export async function wholeFragment({ document, credit }) {
  if (document.table.source) return null;
  const fragment = `doc=${await packDocument({ ...document, credit })}`;
  return pageUrl(fragment).length <= LINK_LENGTH ? fragment : null;
}

/**
 * @param {string} url
 * @param {string} title
 * @param {number} height
 */
export function embedHtml(url, title, height) {
  const frame = document.createElement("iframe");
  const attributes = {
    src: url,
    title: title || "Normal Equations",
    width: "100%",
    height: String(height),
    style: "border: 0",
    loading: "lazy",
    allow: "clipboard-write",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** @param {Work} work */
export async function saveDocument(work) {
  const { title, table } = work.document;
  if ((sources.get(table.source ?? "")?.blob.size ?? 0) > CARRIED_BYTES) {
    return showRefusal({
      cause: `A document file cannot carry a table of more than ${CARRIED_BYTES / 1e6} MB.`,
      remedy: "Share the table's own file.",
    });
  }
  const name = title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.slice(0, 8)
    .join("-");
  download(`${name ?? "normal-equations"}.json`, await documentFile(work), "application/json");
}
