/** Keeps the address and the open draft in agreement, whichever of them changes. */

import { computed } from "@preact/signals";
import { parseFragment } from "../document/link-fields.js";
import { tryToOpen } from "../files/attempt.js";
import { readingChoices } from "../files/open.js";
import { writeCells } from "../grid/commands.js";
import { resolveLink } from "../sharing/resolve-link.js";
import { previewFrame, setAddressFields } from "../state/display.js";
import { draft, findDraft, openingId, resumeDraft, setTyping, setView } from "../state/document.js";
import { closeDialog, showMessage } from "../state/messages.js";
import { openWork } from "../state/reply.js";
import { replaceUndoably } from "../ui/edit-message.js";
import { bookmarkOf, findBookmark, placeBookmark, recallBookmark } from "./bookmarks.js";
import { keeper, loadKeeper } from "./keeper.js";
import { keysIn } from "./tab-memory.js";

/** @import {ReadingOptions} from "../document/types.js" */
/** @import {Bookmark} from "./bookmarks.js" */

/**
 * @typedef {object} Arrival
 * @property {Bookmark} [bookmark] The draft to go on with, if it is still to be had.
 * @property {boolean} [chosen] It was chosen in the page, and not through the browser.
 * @property {boolean} [reset] The reader has asked for the link's own version.
 * @property {ReadingOptions} [options] How to read the link's table, if the reader had to be asked.
 */

const OFFER_WAIT_MS = 250;
const LOST = "The work that was here is no longer in this browser, so this is the original.";
const RESET = "This is the original again.";

/** While the browser's entry names something that has yet to open, it must be left as it is. */
let arrivals = 0;

/** @type {() => Promise<undefined>} Storage that does not answer must not hold a link up. */
const giveUp = () => new Promise((resolve) => setTimeout(resolve, OFFER_WAIT_MS));

/**
 * Find what an arrival is to show, and return the function that shows it.
 * @param {string} link
 * @param {Arrival} arrival
 * @returns {Promise<() => void>}
 */
async function prepare(link, { bookmark, chosen, reset, options = {} }) {
  const hasOldDrafts = history.state?.draft || keysIn("sessionStorage", "normaleq /").length;
  const held = bookmark && findDraft(bookmark.id);
  if (held) return () => resumeDraft(held);
  const mayBeStored = !previewFrame && !reset && (bookmark?.kept || hasOldDrafts);
  const stored = mayBeStored ? await (await loadKeeper()).prepareReturn(link, bookmark) : {};
  if (stored.resume) return stored.resume;
  const { work, reply } = await resolveLink(link, options);
  // Where it costs no download, the offer comes with the table, which then does not move.
  const early = reset ? undefined : await Promise.race([keeper?.prepareOffer(link), giveUp()]);
  return () => {
    openWork(work, reply, { link, returning: Boolean(bookmark) && !chosen });
    setView({ ...stored.view, ...bookmark?.view });
    if (bookmark?.kept && !chosen) showMessage({ text: LOST });
    const id = openingId.peek();
    if (early || reset || previewFrame) return early?.(id);
    loadKeeper().then(
      async ({ prepareOffer }) => (await prepareOffer(link))(id),
      () => {},
    );
  };
}

/**
 * Open a link, or a draft of it. If that fails, the open work stays, with its own address.
 * @param {string} link
 * @param {Arrival} arrival
 */
async function openLink(link, arrival) {
  const { chosen, reset, options = {} } = arrival;
  /** @param {ReadingOptions} options */
  const reopen = (options) => openLink(link, { ...arrival, options });
  const retry = () => reopen(options);
  if (!chosen) arrivals++;
  const load = async () => {
    const show = await prepare(link, arrival);
    return chosen ? () => replaceUndoably(show, reset ? RESET : undefined) : show;
  };
  const outcome = await tryToOpen("Opening", load, retry, (refusal) =>
    refusal.choices ? readingChoices(reopen, "the link's data", options, refusal) : [],
  ).finally(() => {
    if (!chosen) arrivals--;
    showInAddress(false);
  });
  if (outcome === "cancelled") {
    showMessage({ text: "The link was not opened.", actions: [{ label: "Open it", run: retry }] });
  }
}

/** @param {boolean} mayPush */
function showInAddress(mayPush) {
  const present = draft.peek();
  if (arrivals || !present.id || previewFrame) return;
  placeBookmark(present, mayPush);
}

function openAddress() {
  const bookmark = previewFrame ? undefined : findBookmark();
  if (!openingId.peek()) setAddressFields(parseFragment(location.hash));
  openLink(bookmark?.link ?? location.hash, { bookmark });
}

/**
 * Go back to the version that a link opens. Any work on it stays in its own draft.
 * @param {string} link
 */
export const openOriginal = (link) => openLink(link, { chosen: true, reset: true });

/**
 * Go to a link from within the page, and on with the work that was done on it in this tab.
 * @param {string} link
 */
export function visit(link) {
  const bookmark = recallBookmark(link);
  if (link === draft.peek().link) openOriginal(link);
  else openLink(link, { chosen: true, bookmark: bookmark?.kept ? bookmark : undefined });
}

/** A cell that was being typed when its draft was left is entered, as on leaving the cell. */
function enterUnfinishedCell() {
  const { cell } = draft.peek().typing;
  if (!cell) return;
  setTyping({ cell: undefined });
  writeCells(cell.row, cell.column, [[cell.text]]);
}

export function followAddress() {
  openAddress();
  addEventListener("popstate", () => {
    closeDialog();
    openAddress();
  });
  openingId.subscribe((id) => {
    if (!id) return;
    setAddressFields(parseFragment(draft.peek().link));
    enterUnfinishedCell();
  });
  const bookmark = computed(() => JSON.stringify({ ...bookmarkOf(draft.value), link: "" }));
  bookmark.subscribe(() => showInAddress(true));
}
