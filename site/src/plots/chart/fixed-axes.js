import { useRef } from "preact/hooks";
import { dragging } from "../../state/pointer.js";
import { reply, useView } from "../../state/reply.js";

/** @import {Chart} from "./frame.js" */
/** @import {PlotOptions} from "../../python.js" */

/**
 * Ask for a view whose axes stay as they are for the length of a drag.
 * @template {"plot" | "geometry"} Name
 * @param {Name} name
 */
export function useViewWithFixedAxes(name) {
  const held = useRef(/** @type {PlotOptions | null} */ (null));
  if (!dragging.value) held.current = null;
  else if (!held.current) {
    const view = reply.peek()?.views?.[name];
    /** @type {Record<string, Chart>} */
    const figures = view && "figures" in view ? view.figures : {};
    const ranges = Object.entries(figures).map(([key, { x, y }]) => [key, [x.range, y.range]]);
    held.current = { hold: Object.fromEntries(ranges) };
  }
  return useView(name, held.current ?? {});
}
