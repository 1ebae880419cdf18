/** What the plots share: their switches, and whether their axes must hold still. */

import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { doc } from "../../state/document.js";
import { reply, useView } from "../../state/fitting.js";

/** @import {Chart} from "./types.js" */

/** Something is being dragged. */
export const dragging = signal(false);

/** @param {string} key */
const setting = (key) => computed(() => Boolean(doc.value.view[key]));
export const switches = {
  squares: setting("squares"),
  bands: setting("bands"),
  own: setting("own"),
  best: setting("best"),
};
export const practising = computed(() => Boolean(doc.value.practice));

/** The user is trying a line of their own, and has not asked for the best. */
export const bestHidden = computed(
  () => switches.own.value && !switches.best.value && Boolean(reply.value?.views?.plot?.offers.own),
);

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
