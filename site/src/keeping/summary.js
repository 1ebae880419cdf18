/** The summary under which this page writes a draft. */

import { describeDraft, largeFiles } from "../document/draft-record.js";
import { newId } from "../state/ids.js";
import { sources } from "../state/sources.js";
import { embedIdentity } from "./embed-identity.js";
import { SITE } from "./tab-memory.js";

/** @import {Draft} from "../document/types.js" */
/** @import {Summary} from "./database.js" */

/** This load of the page. */
const WRITER = newId();

/**
 * Whether a draft has been worked on since an earlier state, and not only looked at.
 * @param {Draft} draft
 * @param {Draft} [earlier]
 */
function wasWorkedOn(draft, earlier) {
  /** @type {(draft: Draft) => string} */
  const answers = ({ work }) => JSON.stringify({ ...work.document.view, tab: 0 });
  if (draft.past !== earlier?.past || draft.typing !== earlier.typing) return true;
  return answers(draft) !== answers(earlier);
}

/**
 * @param {Draft} draft
 * @param {{draft: Draft, summary: Summary}} [before] What was last read or written of it.
 * @returns {Summary}
 */
export function summarise(draft, before) {
  const { id, link, work } = draft;
  const last = before?.summary;
  const key = `${id} ${WRITER}`;
  const place = last?.key === key ? last.place : embedIdentity().place;
  // Work that was taken from another embed stays there too.
  const earlier = last?.place === place ? { key: last.key, time: last.time } : undefined;
  const files = [...new Set([...largeFiles(draft), ...(work.origin ? [work.origin.id] : [])])];
  return {
    key,
    id,
    site: SITE,
    link,
    place,
    // No two writes of a version have the same time, so a time also says whether it has changed.
    time: Math.max(wasWorkedOn(draft, before?.draft) ? Date.now() : 0, (last?.time ?? 0) + 1),
    ...describeDraft(draft),
    files,
    fileBytes: files.reduce((sum, file) => sum + (sources.get(file)?.blob.size ?? 0), 0),
    replaces: last?.key === key ? last.replaces : earlier,
  };
}
