/** Writes each of the page's drafts to the device soon after it changes. */

import { isWorthKeeping } from "../document/draft.js";
import { largeFiles, toStored, writtenCells } from "../document/draft-record.js";
import { cellEntry } from "../state/cell-entry.js";
import { doc, drafts } from "../state/document.js";
import { obstacle, setObstacle } from "../state/keeping.js";
import { probe, removeSpare, removeVersions, writeSpare, writeVersion } from "./database.js";
import { embedIdentity } from "./embed-identity.js";
import { isCopyingFile, storeFile } from "./stored-files.js";
import { summarise } from "./summary.js";
import { remember } from "./tab-memory.js";

/** @import {Draft} from "../document/types.js" */
/** @import {Summary, Version} from "./database.js" */

/** A write waits for this long without a change, or longer for a table that takes longer to write. */
const QUIET_MS = 100;
const CELLS_PER_MS = 100;
const LONGEST_WAITS = 8;

/**
 * @typedef {object} Saved
 * @property {Draft} draft The state that was last read or written.
 * @property {Summary} summary
 * @property {Version} [unconfirmed] A write that has not finished, or has failed.
 * @property {boolean} [failed]
 * @property {boolean} [removed] Another page has gone on from this version, and deleted it.
 */

/** @type {Map<string, Saved>} By the draft's id. */
export const saved = new Map();

const anyFailed = () => [...saved.values()].some(({ failed }) => failed);

/** @type {Set<Promise<void>>} */
const writes = new Set();

/** @type {(id: string) => string} The name under which the tab remembers its version of a draft. */
export const versionNote = (id) => `version ${embedIdentity().place.split(" ")[0]} ${id}`;

/** @param {unknown} error */
function showObstacle(error) {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  if (obstacle.peek() !== "sandbox") setObstacle(isFull ? "full" : "blocked");
}

/** Find out whether work can be kept, before there is any. */
export function checkStorage() {
  return probe().then(() => anyFailed() || setObstacle(null), showObstacle);
}

let afterFirstWrite = () => {};

/** @param {Draft} draft */
async function save(draft) {
  const summary = summarise(draft, saved.get(draft.id));
  const version = { ...toStored(draft), summary };
  const isFirst = saved.get(draft.id)?.summary.key !== summary.key;
  /** @type {Saved} */
  const entry = { draft, summary, unconfirmed: version, failed: saved.get(draft.id)?.failed };
  const isLatest = () => saved.get(draft.id) === entry;
  saved.set(draft.id, entry);
  remember(versionNote(draft.id), summary.key);
  try {
    await writeVersion(version);
    if (isLatest()) removeSpare(summary.key);
    const needed = largeFiles(draft);
    await Promise.all(needed.map(storeFile));
    // A small table is whole without its file, which serves only to read it in another way.
    for (const id of summary.files) if (!needed.includes(id)) storeFile(id).catch(() => {});
    Object.assign(entry, { unconfirmed: undefined, failed: false });
    if (obstacle.peek() && !anyFailed()) setObstacle(null);
    if (isFirst) afterFirstWrite();
  } catch (error) {
    entry.failed = true;
    if (isLatest()) writeSpare(version);
    showObstacle(error);
  }
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let waitingSince = 0;

/** Write every draft that has changed, or whose last write failed. Resolves when all have ended. */
export function saveAll() {
  clearTimeout(timer);
  waitingSince = 0;
  for (const draft of drafts.peek()) {
    const last = saved.get(draft.id);
    if (last?.draft === draft && !last.failed && !last.removed) continue;
    if (isWorthKeeping(draft)) {
      const write = save(draft).finally(() => writes.delete(write));
      writes.add(write);
    } else if (last) {
      saved.delete(draft.id);
      removeVersions([last.summary.key]);
    }
  }
  return Promise.all(writes);
}

function saveSoon() {
  const quiet = Math.max(QUIET_MS, writtenCells(doc.peek().table) / CELLS_PER_MS);
  waitingSince ||= performance.now();
  const left = waitingSince + LONGEST_WAITS * quiet - performance.now();
  // A draft's first write does not wait, since it may have a large file to copy.
  const isNew = drafts.peek().some((draft) => !saved.has(draft.id) && isWorthKeeping(draft));
  clearTimeout(timer);
  timer = setTimeout(saveAll, isNew ? 0 : Math.min(quiet, left));
}

/** A hidden page may be ended without another event, and a write to the database would end with it. */
function saveNow() {
  saveAll();
  for (const { unconfirmed } of saved.values()) if (unconfirmed) writeSpare(unconfirmed);
}

function saveOnLeaving() {
  // Some fields hand their text to the document only when they are left.
  if (!cellEntry.peek()) document.activeElement?.dispatchEvent(new FocusEvent("blur"));
  saveNow();
}

/** Whether closing the page now would lose work. */
const isAtRisk = () => isCopyingFile() || anyFailed();

/**
 * Save from now on.
 * @param {typeof afterFirstWrite} onFirstWrite Called when this page has first written a draft.
 */
export function startSaving(onFirstWrite) {
  afterFirstWrite = onFirstWrite;
  checkStorage();
  drafts.subscribe(saveSoon);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  addEventListener("pagehide", saveOnLeaving);
  addEventListener("beforeunload", (event) => {
    saveOnLeaving();
    const mayAsk =
      obstacle.peek() !== "sandbox" && navigator.userActivation?.hasBeenActive !== false;
    if (mayAsk && isAtRisk()) event.preventDefault();
  });
}
