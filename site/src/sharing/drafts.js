/**
 * The reader's work, kept across a reload. A draft belongs to one link in one frame of one tab,
 * so it neither hides another link nor overwrites another draft.
 */

import { createStore, del, entries, get, set } from "idb-keyval";
import { framed } from "../state/display.js";
import { addSource, sources } from "../state/sources.js";
import { framePath } from "./iframe.js";

/** @import {Work} from "../document/types.js" */
/** @typedef {{view: Work["document"]["view"], work?: Work}} Draft `work` if more than the view changed. */

const FILE_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** @param {string} link */
const draftKey = (link) => `normaleq ${location.pathname} ${framePath()} ${link}`;
/** @type {import("idb-keyval").UseStore | undefined} */
let database;
const files = () => (database ??= createStore("normaleq", "files"));

/**
 * The result of using browser storage, or undefined where the browser blocks it or it is full.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Work} work */
const fileIds = ({ document, origin }) =>
  [document.table.source, origin?.id].filter((id) => id != null);

/** Files that a reload will find again. */
const stored = new Set();
const attempted = new Set();

/** @param {string} id */
async function storeFile(id) {
  const source = sources.get(id);
  if (!source || attempted.has(id)) return;
  attempted.add(id);
  // A copy, since a File cannot be read any more once the file on disk changes.
  const blob = await new Response(source.blob.stream()).blob();
  addSource(blob, source.options, id);
  await set(id, { ...source, blob, time: Date.now() }, files());
  stored.add(id);
}

/**
 * @param {Draft} draft
 * @returns {boolean | undefined} Whether a reload keeps it. A frame's history goes with its parent's.
 */
const keepInHistory = (draft) =>
  ifAllowed(() => {
    history.replaceState({ visited: true, draft }, "");
    return !framed;
  });

/**
 * @param {string} link
 * @param {Draft} draft
 * @returns {boolean} Whether a reload would now lose nothing.
 */
export function saveDraft(link, draft) {
  const key = draftKey(link);
  const inStorage = ifAllowed(() => {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(draft));
    return true;
  });
  const kept = inStorage ?? (location.hash === link && keepInHistory(draft));
  for (const id of draft.work ? fileIds(draft.work) : []) storeFile(id).catch(() => {});
  const source = draft.work?.document.table.source;
  return Boolean(kept) && (!source || stored.has(source));
}

/**
 * @param {string} link
 * @returns {Draft | undefined}
 */
export const findDraft = (link) =>
  ifAllowed(() => JSON.parse(sessionStorage.getItem(draftKey(link)) ?? "")) ?? history.state?.draft;

/**
 * Load those of a draft's files that are still stored.
 * @param {Work} work
 */
export async function restoreFiles(work) {
  for (const id of fileIds(work).filter((id) => !sources.has(id))) {
    const source = await ifAllowed(() => get(id, files()).catch(() => undefined));
    if (!source) continue;
    addSource(source.blob, source.options, id);
    stored.add(id);
    attempted.add(id);
  }
}

/** Delete the stored files that are more than a day old. */
export async function deleteOldFiles() {
  for (const [id, { time }] of await entries(files())) {
    if (Date.now() - time > FILE_LIFETIME_MS) await del(id, files());
  }
}

/** Note that this history entry has been shown, and say whether it had been before. */
export function markVisited() {
  if (history.state?.visited) return true;
  ifAllowed(() => history.replaceState({ visited: true }, ""));
  return false;
}
