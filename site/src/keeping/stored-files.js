/** The files behind drafts. Each is stored once, for as long as any version refers to it. */

import { createStore, delMany, get, getMany, keys, set } from "idb-keyval";
import { createQueue } from "../runtime/queue.js";
import { settled } from "../state/reply.js";
import { addSource, sources } from "../state/sources.js";
import { ifReadable, readSummaries } from "./database.js";

/** @import {ReadingOptions} from "../document/types.js" */

/**
 * Only the first release's files have a `time`. Its drafts are hidden in the tabs that made them.
 * @typedef {{blob: Blob, options: ReadingOptions, time?: number}} StoredFile
 */

const OLD_FILE_LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** A smaller file is stored before anyone could close the page. */
const QUICK_BYTES = 50_000;

/** A file that did not fit is not copied again at every keystroke, but after this long. */
const RETRY_MS = 60_000;

/** @type {Map<string, {error: unknown, time: number}>} */
const failures = new Map();
let copying = false;

/** Whether a file is on its way to the device, and would not arrive if the page were closed. */
export const isCopyingFile = () => copying;

const LONGEST_WAIT_MS = 2000;

/**
 * Copying a large file would slow its first fit, so it waits for that, though not for long.
 * @returns {Promise<void>}
 */
function answered() {
  return new Promise((resolve) => {
    const stop = settled.subscribe((isSettled) => isSettled && setTimeout(end));
    const timer = setTimeout(end, LONGEST_WAIT_MS);
    function end() {
      stop();
      clearTimeout(timer);
      resolve();
    }
  });
}

const store = createStore("normaleq", "files");

/** One job at a time, so that a file which is still being copied can be freed. */
const inTurn = createQueue();

/**
 * Store a file unless it is there. Another tab may have freed it, so that is asked each time.
 * @param {string} id
 */
export const storeFile = (id) =>
  inTurn(async () => {
    const source = sources.get(id);
    /** @type {StoredFile | undefined} */
    const stored = await get(id, store);
    if (!source || (stored && !stored.time)) return;
    if (Date.now() - (failures.get(id)?.time ?? 0) < RETRY_MS) throw failures.get(id)?.error;
    copying = source.blob.size > QUICK_BYTES;
    try {
      if (copying) await answered();
      // A copy, since a File cannot be read any more once the file on disk changes.
      const copy = await new Response(source.blob.stream()).blob();
      const blob = copy.slice(0, copy.size, source.blob.type);
      addSource(blob, source.options, id);
      await set(id, { blob, options: source.options }, store);
    } catch (error) {
      failures.set(id, { error, time: Date.now() });
      throw error;
    } finally {
      copying = false;
    }
  });

/**
 * Take those of some files that are still stored into the page.
 * @param {string[]} ids
 */
export async function loadFiles(ids) {
  for (const id of ids.filter((id) => !sources.has(id))) {
    /** @type {StoredFile | undefined} */
    const stored = await ifReadable(() => get(id, store));
    // A file that does not say has its rows numbered without the subtotals.
    if (stored) addSource(stored.blob, { skip_subtotals: true, ...stored.options }, id);
  }
}

/**
 * Delete the files that no version refers to.
 * @param {boolean} [oldToo] Even those that a tab of the first release may still need.
 */
export const freeFiles = (oldToo) =>
  inTurn(async () => {
    failures.clear();
    // A version is written before its files, so every file listed first has its version read next.
    const ids = (await ifReadable(() => keys(store))) ?? [];
    const { summaries, complete } = await readSummaries();
    const needed = new Set(summaries.flatMap(({ files }) => files));
    const unused = ids.filter((id) => !needed.has(String(id)));
    if (!complete || !unused.length) return;
    /** @type {(StoredFile | undefined)[]} */
    const files = await getMany(unused, store);
    const isFree = (/** @type {number} */ at) =>
      oldToo || Date.now() - (files[at]?.time ?? 0) > OLD_FILE_LIFETIME_MS;
    await delMany(
      unused.filter((_, at) => isFree(at)),
      store,
    );
  }).catch(() => {});
