/** What the page does when it is inside an iframe. */

import { framed } from "../state/display.js";

/** Tell the parent the page's height, in Canvas's format. No other message is sent to it. */
export function reportHeight() {
  if (!framed) return;
  new ResizeObserver(() => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.documentElement);
}

/** Where this frame is among its parent's frames, which tells two embeds of one link apart. */
export function framePath() {
  const path = [];
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    path.push(Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame));
  }
  return path.join(".");
}
