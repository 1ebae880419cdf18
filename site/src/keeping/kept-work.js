/** The way from the page to the work on the device: returning to it, offering it, reopening it. */

import { batch } from "@preact/signals";
import { parseFragment } from "../document/link-fields.js";
import { withRevision } from "../document/revision.js";
import { resolveLink } from "../sharing/resolve-link.js";
import { findDraft, holdDrafts, openingId, resumeDraft } from "../state/document.js";
import { obstacle, setOffer } from "../state/keeping.js";
import { showMessage } from "../state/messages.js";
import { replaceUndoably, tellOfEdit } from "../ui/edit-message.js";
import { saveAll, saved, startSaving } from "./autosave.js";
import { removeVersions } from "./database.js";
import { describeTime } from "./dates.js";
import { embedIdentity } from "./embed-identity.js";
import { dropFromPage } from "./forgetting.js";
import { findOldDraft } from "./old-drafts.js";
import { listenToOtherTabs, tellOtherTabs } from "./other-tabs.js";
import { listWork, loadById, loadDraft, removeReplaced } from "./versions.js";

/** @import {Draft} from "../document/types.js" */
/** @import {Bookmark} from "./bookmarks.js" */
/** @import {OpenOriginal} from "./forgetting.js" */

/** @type {OpenOriginal} */
let openOriginal;

/** Ask the browser not to clear the site's storage for space, where that needs no prompt. */
async function askToPersist() {
  const name = "persistent-storage";
  const status = await navigator.permissions.query({ name }).catch(() => undefined);
  if (status?.state !== "prompt") await navigator.storage.persist();
}

/** @param {import("./other-tabs.js").News} news */
async function hear({ replaced, forgotten }) {
  if (forgotten) {
    const { wasOpen, opened, undo } = dropFromPage(forgotten, openOriginal);
    // This page may have written one of them again before it heard.
    await Promise.all([removeVersions(forgotten).then(removeReplaced), opened]);
    if (wasOpen)
      tellOfEdit("The work that was here has been forgotten from another page.", [
        { label: "Undo", run: undo },
      ]);
  }
  // Another page has gone on from a version that this one still holds, so both are needed.
  const held = [...saved.values()].filter(({ summary }) => replaced?.includes(summary.key));
  for (const entry of held) entry.removed = true;
  await saveAll();
  if (held.length) tellOtherTabs({ rewritten: held.map(({ summary }) => summary.key) });
}

/** @param {OpenOriginal} open */
export function start(open) {
  openOriginal = open;
  listenToOtherTabs(hear);
  startSaving(() => {
    askToPersist().catch(() => {});
    removeReplaced();
  });
  removeReplaced();
}

/**
 * Bring a draft of a hosted document or an example up to date with what its link opens now.
 * @param {Draft} draft
 */
async function checkForRevision({ id, link, original }) {
  const fields = parseFragment(link);
  if (!original || original.table.source || !(fields.has("src") || fields.has("example"))) return;
  const latest = await resolveLink(link, {}).catch(() => undefined);
  const now = findDraft(id);
  if (!latest || !now) return;
  const { draft, outdated } = withRevision(now, latest.work.document);
  holdDrafts([draft]);
  if (!outdated || openingId.peek() !== id) return;
  showMessage({
    text: "The author has changed the table or the model since you began. This is your version.",
    actions: [{ label: "Open the new version", run: () => openOriginal(link) }],
  });
}

/**
 * Returns the function that resumes a draft, having fetched those to which its undo steps lead.
 * @param {Draft} draft
 */
async function prepareResume(draft) {
  const ids = [...draft.past, ...draft.future].flatMap((step) =>
    "draft" in step ? step.draft : [],
  );
  const neighbours = await Promise.all(ids.filter((id) => !findDraft(id)).map(loadById));
  return () => {
    batch(() => {
      holdDrafts(neighbours.filter((each) => each !== undefined));
      resumeDraft(draft);
    });
    checkForRevision(draft);
  };
}

/**
 * What to show on coming back to an entry of the history: a draft, or the link with some switches.
 * @param {string} link
 * @param {Bookmark | undefined} bookmark
 * @returns {Promise<{resume?: () => void, view?: Bookmark["view"]}>}
 */
export async function prepareReturn(link, bookmark) {
  const kept = bookmark?.kept ? await loadById(bookmark.id) : undefined;
  if (kept) return { resume: await prepareResume(kept) };
  const old = bookmark ? undefined : await findOldDraft(link);
  if (!old) return {};
  const { draft, view, returning, remove } = old;
  if (draft) holdDrafts([draft]);
  await saveAll();
  if (!obstacle.peek()) remove();
  return returning ? { resume: draft && (() => resumeDraft(draft)), view } : {};
}

/**
 * Open a stored version in place of the present draft.
 * @param {string} key
 */
export async function reopen(key) {
  const draft = await loadDraft(key);
  if (!draft)
    return showMessage({ text: "That work is no longer in this browser.", warning: true });
  const resume = await prepareResume(draft);
  showMessage(null);
  replaceUndoably(resume);
}

/**
 * Look for earlier work on a link, or in this embed, and return the function that offers it.
 * @param {string} link
 * @returns {Promise<(draftId: string) => void>}
 */
export async function prepareOffer(link) {
  saveAll();
  const { place } = embedIdentity();
  const isOfHere = (/** @type {{place: string, link: string}} */ summary) =>
    summary.place === place && (summary.link === link || place.endsWith(` ${link}`));
  const earlier = (await listWork()).filter(isOfHere);
  return (draftId) => {
    const [latest, other] = earlier.filter(({ id }) => id !== draftId);
    if (!latest) return setOffer(null);
    // By the time that it is taken up, another tab may have gone on with the work.
    const restore = async () => {
      setOffer(null);
      const now = (await listWork()).filter(({ id }) => id === latest.id);
      reopen((now.find(({ key }) => key === latest.key) ?? now[0] ?? latest).key);
    };
    const date = describeTime(latest.time);
    setOffer({ draftId, key: latest.key, date, hasOthers: Boolean(other), restore });
  };
}
