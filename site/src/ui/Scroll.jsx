import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Lets wide content scroll sideways. It is a tab stop only while it overflows.
 * @param {{label: string, class?: string, children: import("preact").ComponentChild}} props
 */
export function Scroll({ label, class: kind = "", children }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [overflows, setOverflows] = useState(false);
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const measure = () => setOverflows(element.scrollWidth > element.clientWidth);
    // An observer is silent about content that the browser skips for being out of view.
    measure();
    const observer = new ResizeObserver(measure);
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);
  const stop = overflows
    ? { tabIndex: 0, role: /** @type {const} */ ("group"), "aria-label": label }
    : {};
  return (
    <div ref={frame} class={`scroll ${kind}`} {...stop}>
      {children}
    </div>
  );
}
