/** A link to a hosted file, made so that it opens the document as it now stands. */

import { packDocument } from "../document/packing.js";
import { refused } from "../document/refusal.js";
import { tableChanges } from "../document/table-changes.js";
import { sources } from "../state/sources.js";
import { LINK_LENGTH, pageUrl } from "./make-links.js";

/** @import {Work} from "../document/types.js" */

const SLICE_BYTES = 4_000_000;

/**
 * Whether two large tables have the same file, or neither is large.
 * @param {Work[]} works
 */
async function haveSameFile(...works) {
  const [a, b] = works.map(({ document }) => sources.get(document.table.source ?? "")?.blob);
  if (!a || !b || a.size !== b.size) return a === b;
  for (let at = 0; at < a.size; at += SLICE_BYTES) {
    const slices = [a, b].map((blob) => blob.slice(at, at + SLICE_BYTES).arrayBuffer());
    const [ours, theirs] = (await Promise.all(slices)).map((bytes) => new Uint8Array(bytes));
    if (!ours.every((byte, index) => byte === theirs[index])) return false;
  }
  return true;
}

/** @param {Work} work How its file was read, which is how a hosted copy must be. */
export const readingOf = ({ document, origin }) =>
  origin?.options ?? sources.get(document.table.source ?? "")?.options ?? { skip_subtotals: false };

/**
 * The fragment for a file on this site, with all that the document has and the file lacks. So a
 * hosted document's other parts can be edited later. Refuses if the difference is too much.
 * @param {Work} work
 * @param {string} path
 * @param {Work} hosted What the file opens as.
 */
export async function hostedFragment(work, path, hosted) {
  const tooDifferent = refused(
    `The file “${path.slice(0, 200)}” differs too much from what is open here.`,
    "Save this as a file, and host that.",
  );
  if (!(await haveSameFile(work, hosted))) throw tooDifferent;
  const { table, ...rest } = work.document;
  const isTable = Boolean(hosted.origin);
  const differing = Object.entries(rest).filter(
    ([key, part]) =>
      isTable || JSON.stringify(part) !== JSON.stringify(Reflect.get(hosted.document, key)),
  );
  const changes = tableChanges(table, hosted.document.table);
  const fields = [`src=${encodeURIComponent(path).replaceAll("%2F", "/")}`];
  if (differing.length || changes) {
    const reading = isTable ? readingOf(work) : undefined;
    const parts = { format: 1, ...Object.fromEntries(differing), table: changes, reading };
    fields.push(`doc=${await packDocument(parts)}`);
  }
  if (pageUrl(fields.join("&")).length > LINK_LENGTH) throw tooDifferent;
  return fields.join("&");
}
