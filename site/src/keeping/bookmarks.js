/** Which draft an entry of the browser's history shows, so that Back and a reload return to it. */

import { isWorthKeeping } from "../document/draft.js";
import { embedIdentity, homeLink } from "./embed-identity.js";
import { ifAllowed, recall, remember } from "./tab-memory.js";

/** @import {Draft, View} from "../document/types.js" */

/**
 * It holds no work. A draft that is not `kept` is opened afresh from its link, with these switches.
 * @typedef {{id: string, link: string, kept: boolean, view?: View}} Bookmark
 */

/**
 * @param {Draft} draft
 * @returns {Bookmark}
 */
export function bookmarkOf(draft) {
  const { id, link, original, work } = draft;
  if (!original || isWorthKeeping(draft)) return { id, link, kept: true };
  const switches = Object.entries(work.document.view).filter(
    ([key, value]) => Reflect.get(original.view, key) !== value,
  );
  return { id, link, kept: false, view: Object.fromEntries(switches) };
}

/**
 * The bookmark that the tab remembers under a name: an embed's, or an example's link.
 * @param {string} name
 * @returns {Bookmark | undefined}
 */
export const recallBookmark = (name) => ifAllowed(() => JSON.parse(recall(name) ?? ""));

/**
 * The bookmark of the present entry, unless its link has just been followed. Browsers forget a
 * frame's entries when its parent reloads, so the tab remembers an embed's bookmark too.
 * @returns {Bookmark | undefined}
 */
export const findBookmark = () =>
  history.state?.bookmark ?? embedIdentity().names.map(recallBookmark).find(Boolean);

/**
 * Make the address and its entry name a draft.
 * @param {Draft} draft
 * @param {boolean} mayPush Whether another link gets an entry of its own.
 */
export function placeBookmark(draft, mayPush) {
  const bookmark = bookmarkOf(draft);
  const isExample = draft.original && draft.link.startsWith("#example=");
  for (const name of [...embedIdentity().names, ...(isExample ? [draft.link] : [])]) {
    remember(name, JSON.stringify(bookmark));
  }
  const rest = history.state?.bookmark?.id === draft.id && history.state;
  const state = { ...rest, bookmark, home: homeLink() };
  const method = mayPush && draft.link !== location.hash ? "pushState" : "replaceState";
  ifAllowed(() => history[method](state, "", location.href.split("#")[0] + draft.link));
}
