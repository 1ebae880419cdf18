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

/** @type {{home: string, place: string, names: string[]} | undefined} */
let known;

/**
 * An embed's `place` is its link and its rank among the embeds of that very link, so other frames
 * may come and go. It is empty for a page that is not in a frame.
 *
 * `names` are those under which the tab remembers its draft. The first serves while the course page
 * is unchanged, since a rank misses any twin that has not loaded yet.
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
  const place = `${frames.slice(1, Math.max(position, 0)).filter(isTwin).length} ${home}`;
  const page = document.referrer.split("?")[0];
  const names = [`${page} ${position}/${frames.length} ${home}`, `${page} ${place}`];
  known = { home, place, names };
  return known;
}
