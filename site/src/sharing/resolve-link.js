/** What a link opens. Links come from anyone, so nothing in one is trusted. */

import { documentFields, hasContent, parseFragment } from "../document/link-fields.js";
import { newDocument } from "../document/new-document.js";
import { refused } from "../document/refusal.js";
import { checkSize, isDocumentFile, readTable } from "../files/open.js";
import { loadExample } from "../runtime/examples.js";
import { textBlob } from "../state/sources.js";

/** @import {ReadingOptions} from "../document/types.js" */
/** @import {Opened} from "../files/open.js" */

const LINK_CHARACTERS = 1_000_000;

/**
 * The address of a file on this site. The page asks no other host for anything.
 * @param {string} path
 */
function hostedUrl(path) {
  const here = new URL(location.href);
  const link = Object.assign(document.createElement("a"), { href: path });
  if (link.origin === here.origin && link.protocol === here.protocol) return new URL(link.href);
  throw refused(
    "Only a file on this site can be opened by a link.",
    "Put the file beside the site's index.html, or download it and use Open file.",
  );
}

/** @param {string} path */
async function fetchHosted(path) {
  const stop = new AbortController();
  const request = { redirect: /** @type {const} */ ("error"), signal: stop.signal };
  const missing = () => {
    throw refused(`The file “${path.slice(0, 200)}” could not be fetched.`, "Check its address.");
  };
  try {
    const response = await fetch(hostedUrl(path), request).catch(missing);
    if (!response.ok) missing();
    checkSize(Number(response.headers.get("Content-Length")));
    const blob = await response.blob().catch(missing);
    checkSize(blob.size);
    return blob;
  } catch (caught) {
    stop.abort();
    throw caught;
  }
}

/** @param {string} path */
export const isJsonPath = (path) => /\.json$/i.test(hostedUrl(path).pathname);

/**
 * @param {URLSearchParams} fields
 * @param {ReadingOptions} options
 * @returns {Promise<Opened>}
 */
async function openContent(fields, options) {
  const [data, packed, path, seed] = ["data", "doc", "src", "practice"].map((key) =>
    fields.get(key),
  );
  if (seed !== null && !hasContent(fields)) {
    return { work: (await import("../document/seeded-problem.js")).seededProblem(seed) };
  }
  if (data !== null) return readTable(textBlob(data), "The link's data", options);
  if (packed === null && path === null) {
    const example = await loadExample(fields.get("example") ?? "start").catch(({ message }) => {
      throw refused(message, "");
    });
    const work = { document: newDocument(example.document), credit: example.credit ?? undefined };
    return { work, reply: example.reply };
  }
  const [{ readDocumentFile, toWork }, { unpackDocument: unpack }] = await Promise.all([
    import("../files/document-file.js"),
    import("../document/packing.js"),
  ]);
  if (path === null) return { work: toWork(await unpack(packed ?? "")) };
  const parsed = packed === null ? undefined : await unpack(packed);
  const blob = await fetchHosted(path);
  if (await isDocumentFile(blob, hostedUrl(path).pathname))
    return { work: await readDocumentFile(blob) };
  const name = path.split("/").at(-1) ?? path;
  return readTable(blob, name, { ...parsed?.reading, ...options }, parsed?.parts);
}

/**
 * @param {string} fragment
 * @param {ReadingOptions} options How to read the link's table, if the reader had to be asked.
 * @returns {Promise<Opened>}
 */
export async function resolveLink(fragment, options) {
  if (fragment.length > LINK_CHARACTERS) {
    throw refused("This link is too long to open.", "Ask its author for the data as a file.");
  }
  if (/%[\da-f]$/i.test(fragment)) {
    throw refused("This link is cut off.", "Copy the whole of it, or ask its author for a file.");
  }
  const fields = parseFragment(fragment);
  const parts = documentFields(fields);
  const { work, reply } = await openContent(fields, options);
  const view = fields.has("tab") ? { ...work.document.view, tab: fields.get("tab") } : undefined;
  const document = { ...work.document, ...parts, ...(view && { view }) };
  // An embed shows how its table was read only if the reader left notes.
  const origin =
    fields.has("embed") && !work.origin?.reading.notes.length ? undefined : work.origin;
  return {
    work: { ...work, document, origin },
    reply: Object.keys(parts).length ? undefined : reply,
  };
}
