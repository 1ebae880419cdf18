/** Which rows and columns are in view, for a table that may be taller than an element can be. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** @import {Place} from "../state/selection.js" */

export const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 36 : 28;
/** Firefox lays out nothing taller than 17.9 million pixels. A taller table scales its scrollbar. */
const TALLEST = 8_000_000;
const SPARE_ROWS = 4;
const SPARE_PIXELS = 200;

/**
 * An element's width inside its border and scroll bar, kept up to date.
 * @param {{current: HTMLElement | null}} element
 */
export function useWidth(element) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(/** @type {HTMLElement} */ (element.current));
    return () => observer.disconnect();
  }, []);
  return width;
}

/**
 * @param {{current: HTMLElement | null}} scroller
 * @param {number} rows Below the header.
 * @param {number[]} edges The left edge of each column, then the right edge of the last.
 */
export function useViewport(scroller, rows, edges) {
  const [, redraw] = useState({});
  // `top` is the offset into the table at its full height; the others are the element's own.
  const view = useRef({ top: 0, scrollTop: 0, left: 0, width: 0, height: 0 }).current;
  const full = (rows + 1) * ROW_HEIGHT;
  const height = Math.min(full, TALLEST);
  const scale = () => (full > height ? (full - view.height) / (height - view.height) : 1);

  const measure = () => {
    const element = /** @type {HTMLElement} */ (scroller.current);
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = element;
    if (scrollTop !== view.scrollTop) view.top = scrollTop * scale();
    Object.assign(view, { scrollTop, left: scrollLeft, width: clientWidth, height: clientHeight });
    redraw({});
  };
  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => latest.current());
    observer.observe(/** @type {HTMLElement} */ (scroller.current));
    measure();
    return () => observer.disconnect();
  }, []);

  /**
   * @param {number} top
   * @param {number} left
   */
  const scrollTo = (top, left) => {
    const element = /** @type {HTMLElement} */ (scroller.current);
    view.top = Math.max(0, Math.min(top, full - view.height));
    element.scrollTo(left, view.top / scale());
    view.scrollTop = element.scrollTop;
    measure();
  };

  /** @param {Place} place */
  const reveal = ({ row, column }) => {
    let { top, left } = view;
    if (row > 0) {
      top = Math.min(Math.max(top, (row + 1) * ROW_HEIGHT - view.height), (row - 1) * ROW_HEIGHT);
    }
    if (column >= 0) {
      left = Math.min(Math.max(left, edges[column + 1] - view.width), edges[column] - edges[0]);
    }
    if (top !== view.top || left !== view.left) scrollTo(top, left);
  };

  /** @param {WheelEvent} event With a scaled scrollbar, one notch of the wheel would skip rows. */
  const onWheel = (event) => {
    if (full === height || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    scrollTo(view.top + event.deltaY, view.left + event.deltaX);
  };

  const top = full > height ? Math.min(view.top, full - view.height) : view.scrollTop;
  const lastRow = Math.min(rows, Math.ceil((top + view.height) / ROW_HEIGHT) + SPARE_ROWS);
  const beyond = edges.findIndex((edge) => edge > view.left + view.width + SPARE_PIXELS);
  return {
    height,
    firstRow: Math.max(1, Math.min(Math.floor(top / ROW_HEIGHT), lastRow) - SPARE_ROWS),
    lastRow,
    firstColumn: Math.max(
      0,
      edges.findLastIndex((edge) => edge < view.left - SPARE_PIXELS),
    ),
    endColumn: beyond < 0 ? edges.length - 1 : beyond,
    moreBefore: view.left > 0,
    moreAfter: edges[edges.length - 1] > view.left + view.width + 1,
    scrollTop: view.scrollTop,
    /** @param {number} row */
    offset: (row) => row * ROW_HEIGHT - top + view.scrollTop,
    reveal,
    onScroll: measure,
    onWheel,
  };
}
