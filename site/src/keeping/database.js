/**
 * The versions of drafts that this device holds. Each has one writer, the load of the page that
 * made it, so no tab or embed can overwrite another's.
 */

import { createStore, del, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { ifAllowed, keysIn } from "./tab-memory.js";

/** @import {StoredDraft} from "../document/draft-record.js" */

/**
 * What a list needs to know of a version, without reading its table.
 * @typedef {object} Summary
 * @property {string} key
 * @property {string} id The draft's.
 * @property {string} site The folder of the site, since one host may serve several.
 * @property {string} link
 * @property {string} place The embed that it was made in, or empty.
 * @property {number} time
 * @property {string} title
 * @property {string} detail
 * @property {string[]} files
 * @property {number} fileBytes
 * @property {{key: string, time: number}} [replaces] The version that this one went on from.
 */

/** @typedef {StoredDraft & {summary: Summary}} Version */

const SUMMARY = "summary ";
const DRAFT = "draft ";
const SPARE = "normaleq:spare ";
const PROBE_BYTES = 20_000;

const store = createStore("normaleq-drafts", "drafts");

/**
 * What a read gives, or undefined where the database cannot be used.
 * @template T
 * @param {() => Promise<T>} read
 */
export const ifReadable = async (read) => ifAllowed(read)?.catch(() => undefined);

/** Rejects as a write of real work would, if storage is blocked or full. */
export async function probe() {
  await set("probe", crypto.getRandomValues(new Uint8Array(PROBE_BYTES)), store);
  await del("probe", store);
}

/** @param {Version} version */
export async function writeVersion(version) {
  const { key } = version.summary;
  await setMany(
    [
      [DRAFT + key, version],
      [SUMMARY + key, version.summary],
    ],
    store,
  );
}

/**
 * Store a copy at once, for when a write to the database fails or the page may not live to finish
 * it. With no storage at all, the history entry can still take the open draft across a reload.
 * @param {Version} version
 */
export function writeSpare(version) {
  try {
    localStorage.setItem(SPARE + version.summary.key, JSON.stringify(version));
  } catch {
    if (history.state?.bookmark?.id !== version.id) return;
    ifAllowed(() => history.replaceState({ ...history.state, draft: version }, ""));
  }
}

/** @param {string} key */
export function removeSpare(key) {
  ifAllowed(() => localStorage.removeItem(SPARE + key));
  if (history.state?.draft?.summary?.key !== key) return;
  ifAllowed(() => history.replaceState({ ...history.state, draft: undefined }, ""));
}

/** @returns {Version[]} */
function spares() {
  const stored = keysIn("localStorage", SPARE).map((key) =>
    ifAllowed(() => JSON.parse(localStorage[key])),
  );
  return [...stored, history.state?.draft].filter((version) => version?.summary);
}

/** @type {(a: Summary, b: Summary) => number} */
export const newestFirst = (a, b) => b.time - a.time;

/**
 * The summary of every version, the newest first. `complete` is false if the database was not read.
 * @returns {Promise<{summaries: Summary[], complete: boolean}>}
 */
export async function readSummaries() {
  const spare = spares().map(({ summary }) => summary);
  /** @type {(Summary | undefined)[] | undefined} */
  const stored = await ifReadable(async () => {
    const names = (await keys(store)).filter((key) => String(key).startsWith(SUMMARY));
    return getMany(names, store);
  });
  const all = [...spare, ...(stored ?? [])].filter((summary) => summary !== undefined);
  const latest = new Map(
    all
      .toSorted(newestFirst)
      .reverse()
      .map((each) => [each.key, each]),
  );
  return { summaries: [...latest.values()].sort(newestFirst), complete: Boolean(stored) };
}

/**
 * @param {string} key
 * @returns {Promise<Version | undefined>}
 */
export async function readVersion(key) {
  const spare = spares().filter(({ summary }) => summary.key === key);
  const stored = await ifReadable(() => get(DRAFT + key, store));
  return [...spare, stored].filter(Boolean).sort((a, b) => newestFirst(a.summary, b.summary))[0];
}

/** @param {string[]} removed Their keys. */
export async function removeVersions(removed) {
  removed.forEach(removeSpare);
  const names = removed.flatMap((key) => [SUMMARY + key, DRAFT + key]);
  if (names.length) await ifReadable(() => delMany(names, store));
}
