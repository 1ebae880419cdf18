/** Listing the stored versions, taking one into the page, and clearing away those that are replaced. */

import { fromStored } from "../document/draft-record.js";
import { withLookOf } from "../document/link-fields.js";
import { drafts, findDraft } from "../state/document.js";
import { newId } from "../state/ids.js";
import { saved, versionNote } from "./autosave.js";
import { newestFirst, readSummaries, readVersion, removeVersions } from "./database.js";
import { embedIdentity } from "./embed-identity.js";
import { tellOtherTabs } from "./other-tabs.js";
import { freeFiles, loadFiles } from "./stored-files.js";
import { recall, remember, SITE } from "./tab-memory.js";

/** @import {Draft} from "../document/types.js" */
/** @import {Summary} from "./database.js" */

/**
 * Whether another version went on from this one, which has not changed since.
 * @param {Summary} summary
 * @param {Summary[]} all
 */
const isReplaced = ({ key, time }, all) =>
  all.some(({ replaces }) => replaces?.key === key && replaces.time === time);

/** This site's work, the newest first, with any that the page holds and could not store. */
export async function listWork() {
  const { summaries } = await readSummaries();
  const held = [...saved.values()].filter(({ unconfirmed }) => unconfirmed);
  const byKey = new Map(
    [...summaries, ...held.map(({ summary }) => summary)].map((each) => [each.key, each]),
  );
  const all = [...byKey.values()];
  return all.filter((each) => each.site === SITE && !isReplaced(each, all)).sort(newestFirst);
}

/** Delete the versions that others went on from, and the files that are left over. */
export async function removeReplaced() {
  const { summaries } = await readSummaries();
  const isWhole = (/** @type {Summary} */ { id }) => !saved.get(id)?.failed;
  const replaced = summaries.filter((each) => isReplaced(each, summaries) && isWhole(each));
  const keys = replaced.map(({ key }) => key);
  await removeVersions(keys);
  if (keys.length) tellOtherTabs({ replaced: keys });
  await freeFiles();
}

/**
 * The draft that the page holds of a version.
 * @param {string} key
 */
export const heldDraft = (key) =>
  drafts.peek().find(({ id }) => saved.get(id)?.summary.key === key);

/**
 * A version as a draft of this page, with its files; undefined if it has gone. Work from another
 * embed, or a second version of a draft that the page holds, gets an id of its own.
 * @param {string} key
 * @param {string} [knownId] The id by which this tab knows it already.
 * @returns {Promise<Draft | undefined>}
 */
export async function loadDraft(key, knownId) {
  const version = heldDraft(key) ? undefined : await readVersion(key);
  if (!version) return heldDraft(key);
  const { summary } = version;
  await loadFiles(summary.files);
  const isFromHere = summary.place === embedIdentity().place;
  const draft = {
    ...fromStored(version),
    id: knownId ?? (isFromHere && !findDraft(version.id) ? version.id : newId()),
    link: isFromHere ? version.link : withLookOf(version.link, location.hash),
  };
  saved.set(draft.id, { draft, summary });
  remember(versionNote(draft.id), key);
  return draft;
}

/**
 * The version of a draft that this tab last had, or else the newest.
 * @param {string} id
 */
export async function loadById(id) {
  const noted = recall(versionNote(id));
  const own = noted && (await loadDraft(noted, id));
  if (own) return own;
  const newest = (await listWork()).find((summary) => summary.id === id);
  return newest && loadDraft(newest.key, id);
}
