import { useRef } from "preact/hooks";
import { dragging } from "../../state/pointer.js";
import { reply, useView } from "../../state/reply.js";

/** @import {Chart} from "./types.js" */

/**
 * Ask for a view whose axes stay as they are for the length of a drag.
 * @param {string} name
 * @returns {any}
 */
export function useViewWithFixedAxes(name) {
  const held = useRef(/** @type {object | null} */ (null));
  if (!dragging.value) held.current = null;
  else if (!held.current) {
    /** @type {Record<string, Chart>} */
    const figures = reply.peek()?.views?.[name]?.figures ?? {};
    const ranges = Object.entries(figures).map(([key, { x, y }]) => [key, [x.range, y.range]]);
    held.current = { hold: Object.fromEntries(ranges) };
  }
  return useView(name, held.current ?? {});
}
