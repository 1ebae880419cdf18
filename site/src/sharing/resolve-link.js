/** What a link opens. Links come from anyone, so nothing in one is trusted. */

import { documentFields, hasContent, parseFragment } from "../document/link-fields.js";
import { newDocument } from "../document/new-document.js";
import { refused } from "../document/refusal.js";
import { readTable } from "../files/open.js";
import { DownloadError } from "../runtime/assets.js";
import { loadExample } from "../runtime/examples.js";
import { textBlob } from "../state/sources.js";

/** @import {ReadingOptions} from "../document/types.js" */
/** @import {Opened} from "../files/open.js" */

const LINK_CHARACTERS = 1_000_000;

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
    const example = await loadExample(fields.get("example") ?? "start").catch((error) => {
      throw error instanceof DownloadError ? error : refused(error.message, "");
    });
    const work = { document: newDocument(example.document), credit: example.credit ?? undefined };
    return { work, reply: example.reply };
  }
  return { work: await (await import("./hosted.js")).openDocOrSrc(packed, path, options) };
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
