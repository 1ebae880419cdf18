/** Files on this site that a link names. The page asks no other host for anything. */

import { unpackDocument } from "../document/packing.js";
import { refused } from "../document/refusal.js";
import { withTableChanges } from "../document/table-changes.js";
import { readDocumentFile, toWork } from "../files/document-file.js";
import { checkSize, isDocumentFile, readTable } from "../files/open.js";
import { DownloadError } from "../runtime/assets.js";

/** @import {ReadingOptions, Work} from "../document/types.js" */

/** @param {string} path */
function hostedUrl(path) {
  const here = new URL(location.href);
  try {
    const url = new URL(path, here);
    if (url.origin === here.origin && url.protocol === here.protocol) return url;
  } catch {
    // What is no address at all is refused in the same words.
  }
  throw refused(
    "Only a file on this site can be opened by a link.",
    "Put the file beside the site's index.html, or download it and use Open file.",
  );
}

/**
 * The file as it is now: the host is asked whether a cached copy still holds.
 * @param {string} path
 */
async function fetchHosted(path) {
  const stop = new AbortController();
  /** @type {RequestInit} */
  const request = { redirect: "manual", cache: "no-cache", signal: stop.signal };
  const failed = `The file “${path.slice(0, 200)}” could not be fetched`;
  const cut = () => {
    const error = new DownloadError(0);
    error.message = `${failed}: the network is down, or the site cannot be reached.`;
    throw error;
  };
  try {
    const response = await fetch(hostedUrl(path), request).catch(cut);
    if (!response.ok) throw refused(`${failed}.`, "Check its address.");
    checkSize(Number(response.headers.get("Content-Length")));
    const blob = await response.blob().catch(cut);
    checkSize(blob.size);
    return blob;
  } catch (caught) {
    stop.abort();
    throw caught;
  }
}

/**
 * What a hosted table or document opens as.
 * @param {string} path
 * @param {ReadingOptions} options How to read it, if it is a table.
 * @returns {Promise<Work>}
 */
export async function readHosted(path, options) {
  const blob = await fetchHosted(path);
  if (await isDocumentFile(blob, hostedUrl(path).pathname)) return readDocumentFile(blob);
  return (await readTable(blob, path.split("/").at(-1) ?? path, options)).work;
}

/**
 * What a link's `doc` and `src` open, of which it has at least one. Beside a hosted file, the packed
 * document gives the parts that take the place of the file's own.
 * @param {string | null} doc
 * @param {string | null} path
 * @param {ReadingOptions} options
 * @returns {Promise<Work>}
 */
export async function openDocOrSrc(doc, path, options) {
  if (path === null) return toWork(await unpackDocument(doc ?? ""));
  const packed = doc === null ? undefined : await unpackDocument(doc);
  const work = await readHosted(path, { ...packed?.reading, ...options });
  if (!packed) return work;
  const { table: changes, ...parts } = packed.parts;
  const given = Object.entries(parts).filter(([key]) => packed.given.includes(key));
  const hosted = work.document.table;
  const table = changes?.source ? withTableChanges(hosted, changes) : hosted;
  return { ...work, document: { ...work.document, ...Object.fromEntries(given), table } };
}
