/** Removing work from the device, and from every page that holds it. */

import { draft, drafts, dropDrafts, holdDrafts, resumeDraft } from "../state/document.js";
import { offer, setOffer } from "../state/keeping.js";
import { showMessage } from "../state/messages.js";
import { checkStorage, saveAll, saved } from "./autosave.js";
import { readVersion, removeVersions, writeSpare, writeVersion } from "./database.js";
import { tellOtherTabs } from "./other-tabs.js";
import { freeFiles, loadFiles, storeFile } from "./stored-files.js";
import { ifAllowed, keysIn } from "./tab-memory.js";
import { heldDraft, removeReplaced } from "./versions.js";

/** @typedef {(link: string) => Promise<void>} OpenOriginal */

/**
 * Drop the page's drafts of some versions. If one was open, its link's own version takes its place.
 * @param {string[]} keys
 * @param {OpenOriginal} openOriginal
 * @returns {{wasOpen: boolean, opened?: Promise<void>, undo: () => void}}
 */
export function dropFromPage(keys, openOriginal) {
  const present = draft.peek();
  const dropped = drafts.peek().filter(({ id }) => keys.includes(saved.get(id)?.summary.key ?? ""));
  const wasOpen = dropped.includes(present);
  for (const { id } of dropped) saved.delete(id);
  // An offer or a message may have a button that would bring the work back.
  if (dropped.length) showMessage(null);
  if (keys.includes(offer.peek()?.key ?? "")) setOffer(null);
  dropDrafts(dropped.map(({ id }) => id));
  const undo = () => {
    holdDrafts(dropped);
    if (wasOpen) resumeDraft(present);
  };
  return { wasOpen, opened: wasOpen ? openOriginal(present.link) : undefined, undo };
}

/**
 * Remove versions and their files from the device at once.
 * @param {string[]} keys
 * @param {OpenOriginal} openOriginal
 * @param {boolean} isAll Whether to clear what the first release left, too.
 * @returns {Promise<() => Promise<unknown>>} Puts them back, from copies that only it holds.
 */
export async function forget(keys, openOriginal, isAll) {
  await saveAll();
  // Otherwise a version that one of these had replaced would come to light again.
  await removeReplaced();
  const unheld = await Promise.all(keys.filter((key) => !heldDraft(key)).map(readVersion));
  const versions = unheld.filter((version) => version !== undefined);
  const files = versions.flatMap(({ summary }) => summary.files);
  await loadFiles(files);

  const { undo } = dropFromPage(keys, openOriginal);
  await removeVersions(keys);
  tellOtherTabs({ forgotten: keys });
  for (const key of isAll ? keysIn("sessionStorage", "normaleq /") : []) {
    ifAllowed(() => sessionStorage.removeItem(key));
  }
  await freeFiles(isAll);
  // There may now be room for what could not be stored.
  await saveAll();
  await checkStorage();

  return async () => {
    undo();
    for (const version of versions) await writeVersion(version).catch(() => writeSpare(version));
    await Promise.allSettled([...files.map(storeFile), saveAll()]);
  };
}
