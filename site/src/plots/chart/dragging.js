/** Following one pointer from its press to its release, with the axes held still. */

import { setDragging } from "../../state/pointer.js";

/** A press that moves less than this many pixels is a click. */
const CLICK_PIXELS = 3;

/** A press is being followed. */
let following = false;

/**
 * @param {PointerEvent} press
 * @param {(dx: number, dy: number) => void} onMove Pixels to the right of the press, and above it.
 */
export function followDrag(press, onMove) {
  const element = /** @type {HTMLElement} */ (press.currentTarget);
  const ending = new AbortController();
  const { signal } = ending;
  let moved = false;
  following = true;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [dx, dy] = [event.clientX - press.clientX, press.clientY - event.clientY];
    if (event.pointerId !== press.pointerId) return;
    moved ||=
      Math.hypot(dx, dy) >= (event.pointerType === "touch" ? 2 * CLICK_PIXELS : CLICK_PIXELS);
    if (!moved) return;
    setDragging(true);
    onMove(dx, dy);
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== press.pointerId) return;
    ending.abort();
    following = false;
    setDragging(false);
  };
  element.setPointerCapture(press.pointerId);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/**
 * Stops the page from scrolling while a finger drags something.
 * @param {TouchEvent} event
 */
export function onTouchStart(event) {
  if (following) event.preventDefault();
}

/** @type {Record<string, [number, number]>} Each key's step, across and up. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
