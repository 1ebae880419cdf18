import { useRef, useState } from "preact/hooks";
import { useMeasuring } from "./measuring.js";

/** @param {HTMLElement} element */
const scrolls = (element) =>
  element.scrollWidth > element.clientWidth ||
  (element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto");

/**
 * Lets content that is too large scroll. It is a tab stop only while it overflows.
 * @param {{label: string, class?: string, children: import("preact").ComponentChild}} props
 */
export function Scroll({ label, class: kind = "", children }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [overflows, setOverflows] = useState(false);
  useMeasuring(frame, (element) => setOverflows(scrolls(element)));
  const stop = overflows
    ? { tabIndex: 0, role: /** @type {const} */ ("group"), "aria-label": label }
    : {};
  return (
    <div ref={frame} class={`scroll ${kind}`} {...stop}>
      {children}
    </div>
  );
}
