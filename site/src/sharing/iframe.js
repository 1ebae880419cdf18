/** What the page does when it is inside an iframe. */

import { framed } from "../state/display.js";

const WATCH_MS = 150;

/** Tell the parent the page's height, in Canvas's format. No other message is sent to it. */
export function reportHeight() {
  if (!framed) return;
  new ResizeObserver(() => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.documentElement);
}

/**
 * Keep `--hidden-above` at how much of the frame the course page has scrolled out of view, so that
 * messages and dialogs can be put below that. A frame is not told when its parent scrolls, but each
 * new observation of it says which part is on screen.
 */
export function followReader() {
  if (!framed) return;
  const root = document.documentElement;
  const observer = new IntersectionObserver(([{ isIntersecting, intersectionRect }]) => {
    const top = `${Math.round(intersectionRect.top)}px`;
    for (const follower of isIntersecting ? followers() : []) {
      follower.style.setProperty("--hidden-above", top);
    }
  });
  /** @returns {NodeListOf<HTMLElement>} */
  const followers = () => document.querySelectorAll(".messages:not(:empty), dialog");
  setInterval(() => {
    observer.disconnect();
    if (followers().length) observer.observe(root);
  }, WATCH_MS);
}
