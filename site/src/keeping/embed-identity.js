/** What tells an embed from the others of a course page, from one visit to the next. */

import { framed } from "../state/display.js";
import { ifAllowed } from "./tab-memory.js";

/**
 * The fragment that the course page gave a frame, even if the reader has since gone on to another.
 * @param {Window} frame
 * @returns {string}
 */
export const homeLink = (frame = window) => frame.history.state?.home ?? frame.location.hash;

/**
 * A window and all the frames inside it, in order.
 * @param {Window} frame
 * @returns {Window[]}
 */
const framesIn = (frame) => [
  frame,
  ...Array.from({ length: frame.length }, (_, index) => framesIn(frame[index])).flat(),
];

const RANK_PREFIX = "normaleq:rank ";

/** @type {{home: string, place: string, names: string[]} | undefined} */
let known;

/**
 * An embed's `place` is its link and its rank among the embeds of that very link, so other frames
 * may come and go. It is empty for a page that is not in a frame.
 *
 * A count of those above it misses any that has not loaded yet. So while the course page is
 * unchanged, the device remembers the rank, and the tab finds the draft by the first of `names`.
 * @returns {{place: string, names: string[]}}
 */
export function embedIdentity() {
  if (!framed) return { place: "", names: [] };
  const home = homeLink();
  if (known?.home === home) return known;
  const frames = framesIn(window.top ?? window);
  const position = frames.indexOf(window);
  /** @param {Window} frame */
  const isTwin = (frame) =>
    ifAllowed(() => frame.location.pathname === location.pathname && homeLink(frame) === home);
  const page = document.referrer.split("?")[0];
  const spot = `${page} ${position}/${frames.length} ${home}`;
  const note = RANK_PREFIX + spot;
  const counted = frames.slice(1, Math.max(position, 0)).filter(isTwin).length;
  const rank = Math.max(counted, Number(ifAllowed(() => localStorage.getItem(note)) ?? 0));
  if (rank) ifAllowed(() => localStorage.setItem(note, String(rank)));
  const place = `${rank} ${home}`;
  const names = [spot, `${page} ${place}`];
  known = { home, place, names };
  return known;
}
