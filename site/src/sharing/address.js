/** Opens what the address names, and keeps the reader's draft of it. */

import { parseFragment } from "../document/link-fields.js";
import { readingChoices, tryToOpen } from "../files/open.js";
import { framed, setAddressFields } from "../state/display.js";
import { doc, setView, undo, work } from "../state/document.js";
import { message, showMessage } from "../state/messages.js";
import { differsFromOriginal, setOriginal } from "../state/original.js";
import { deleteOldFiles, findDraft, markVisited, restoreFiles, saveDraft } from "./drafts.js";
import { resolveLink } from "./resolve-link.js";

/** @import {ReadingOptions, Work} from "../document/types.js" */

const SAVE_AFTER_MS = 400;
const SWEEP_AFTER_MS = 10_000;

/** The fragment that the open work came from, under which its draft is saved. */
let openedFragment = "";
/** @type {Work | null} */
let savedWork = null;
let survivesReload = true;

function save() {
  const now = work.peek();
  if (!now.document.table.columns.length || (now === savedWork && survivesReload)) return;
  survivesReload = saveDraft(openedFragment, {
    view: now.document.view,
    work: differsFromOriginal.peek() ? now : undefined,
  });
  savedWork = now;
}

/**
 * Open a link's content, or a draft in its place, and say whether it was opened.
 * @param {string} fragment
 * @param {{draft?: Work, options?: ReadingOptions}} [how]
 */
async function openLink(fragment, { draft, options = {} } = {}) {
  const load = async () => {
    if (!draft) return resolveLink(fragment, options);
    await restoreFiles(draft);
    return { work: draft };
  };
  /** @param {ReadingOptions} chosen */
  const reopen = (chosen) => openLink(fragment, { options: chosen });
  const outcome = await tryToOpen("Opening", load, (refusal) =>
    refusal.choices ? readingChoices(reopen, "the link's data", options, refusal) : [],
  );
  if (outcome === "dropped") return false;
  openedFragment = fragment;
  savedWork = work.peek();
  if (outcome === "opened") setOriginal(draft ? null : doc.peek());
  return outcome === "opened";
}

async function openAddress() {
  save();
  const fragment = location.hash;
  const draft = findDraft(fragment);
  // Browsers forget a frame's history when its parent reloads.
  const returning = markVisited() || framed;
  setAddressFields(parseFragment(fragment));
  if (!(await openLink(fragment, { draft: returning ? draft?.work : undefined })) || !draft) return;
  if (returning && !draft.work) setView(draft.view);
  if (returning || !draft.work) return;
  const restore = () => openLink(fragment, { draft: draft.work });
  showMessage({
    text: "You worked on this earlier in this tab.",
    actions: [{ label: "Restore my version", run: restore }],
  });
}

/** Go back to the version that the link opens. */
export async function resetToOriginal() {
  if (!(await openLink(location.hash))) return;
  savedWork = null;
  save();
  const offer = { text: "This is the original again.", actions: [{ label: "Undo", run: undo }] };
  showMessage(offer);
  const stop = differsFromOriginal.subscribe((isChanged) => {
    if (!isChanged) return;
    if (message.peek() === offer) showMessage(null);
    stop();
  });
}

/** @param {string} fragment */
export function visit(fragment) {
  save();
  if (fragment === location.hash) resetToOriginal();
  else location.hash = fragment;
}

export function followAddress() {
  openAddress();
  addEventListener("hashchange", openAddress);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  work.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    save();
    const mayAsk = window.origin !== "null" && navigator.userActivation?.hasBeenActive;
    if (!survivesReload && differsFromOriginal.peek() && mayAsk) event.preventDefault();
  });
  setTimeout(() => deleteOldFiles().catch(() => {}), SWEEP_AFTER_MS);
}
