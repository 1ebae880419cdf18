import { useMemo } from "preact/hooks";
import { dragging } from "../state/pointer.js";

/**
 * The CSS height that keeps an element as tall as it was when a drag began, so that nothing below
 * it moves. Between drags it is empty.
 * @param {{current: HTMLElement | null}} element
 */
export function useHeldHeight(element) {
  const held = dragging.value;
  return useMemo(() => (held ? `${element.current?.offsetHeight}px` : ""), [held]);
}
