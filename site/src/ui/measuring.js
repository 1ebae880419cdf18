import { useEffect, useRef } from "preact/hooks";
import { dragging } from "../state/pointer.js";

const AFTER_EDITS_MS = 200;

/**
 * Call `measure` whenever an element or its content may have changed size. An observer is silent
 * about content that the browser skips for being out of view, so that is also measured when the
 * window is resized, and once edits have paused.
 * @param {{current: HTMLElement | null}} ref
 * @param {(element: HTMLElement) => void} measure
 */
export function useMeasuring(ref, measure) {
  const latest = useRef(measure);
  latest.current = measure;
  const run = () => ref.current && latest.current(ref.current);
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(run);
    for (const watched of [element, ...element.children]) observer.observe(watched);
    addEventListener("resize", run);
    run();
    return () => {
      observer.disconnect();
      removeEventListener("resize", run);
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => dragging.peek() || run(), AFTER_EDITS_MS);
    return () => clearTimeout(timer);
  });
}
