/** The drafts of the first release, which lay in the tab's storage or in its history entry. */

import { newDraft } from "../document/draft.js";
import { largeFiles } from "../document/draft-record.js";
import { newDocument } from "../document/new-document.js";
import { framed } from "../state/display.js";
import { newId } from "../state/ids.js";
import { loadFiles } from "./stored-files.js";
import { ifAllowed } from "./tab-memory.js";

/** @import {Draft, View, Work} from "../document/types.js" */

/** Where this frame is among its parents' frames, which was part of a draft's key. */
function framePath() {
  const path = [];
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    path.push(Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame));
  }
  return path.join(".");
}

/**
 * @param {string} link
 * @param {Work} work
 * @returns {Promise<Draft>}
 */
async function toDraft(link, { document, origin, credit }) {
  const work = {
    document: newDocument(document),
    origin: origin && { ...origin, options: { skip_subtotals: true, ...origin.options } },
    credit,
  };
  const draft = { ...newDraft(newId(), link, work), hasWork: true };
  await loadFiles([...largeFiles(draft), ...(origin ? [origin.id] : [])]);
  return draft;
}

/**
 * The old draft of a link, if this tab has one. It has only a `view` if nothing else was changed.
 * `returning` says that it was on show here, and `remove` is for when it has been stored anew.
 * @param {string} link
 */
export async function findOldDraft(link) {
  const key = `normaleq ${location.pathname} ${framePath()} ${link}`;
  const { visited, draft: inHistory } = history.state ?? {};
  /** @type {{view: View, work?: Work} | undefined} */
  const old =
    ifAllowed(() => JSON.parse(sessionStorage.getItem(key) ?? "")) ?? (visited && inHistory);
  if (!old) return undefined;
  return {
    view: old.view,
    draft: old.work && (await toDraft(link, old.work)),
    returning: Boolean(visited) || framed,
    remove: () => ifAllowed(() => sessionStorage.removeItem(key)),
  };
}
