/** What makes a draft, and what makes one worth keeping. */

/** @import {Document, Draft, Work} from "./types.js" */

/**
 * @param {string} id
 * @param {string} link
 * @param {Work} work
 * @param {Document} [original] Given if the work is what the link opens.
 * @returns {Draft}
 */
export const newDraft = (id, link, work, original) => ({
  id,
  link,
  work,
  original,
  hasWork: false,
  typing: {},
  past: [],
  future: [],
});

/**
 * Whether a draft holds anything that following its link again would not bring back.
 * @param {Draft} draft
 */
export const isWorthKeeping = ({ id, hasWork, original, typing }) =>
  Boolean(id) && (hasWork || !original || Object.values(typing).some(Boolean));

/**
 * Whether a draft has more than its switches changed from what its link opens.
 * @param {Draft} draft
 */
export function differsFromOriginal({ id, original, work: { document } }) {
  if (!original) return Boolean(id);
  /** @type {(now: object, then: object) => string[]} */
  const changed = (now, then) =>
    Object.keys(now).filter((key) => Reflect.get(now, key) !== Reflect.get(then, key));
  return (
    changed(document, original).some((key) => key !== "view") ||
    changed(document.view, original.view).some((key) => key.includes("answer."))
  );
}
