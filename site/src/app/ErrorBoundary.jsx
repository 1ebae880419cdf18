import { computed } from "@preact/signals";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { reply, stale } from "../state/reply.js";

/** @import {ComponentChildren} from "preact" */

/**
 * Shows a notice in place of a panel that throws, and tries the panel again with the next reply.
 * @param {{children: ComponentChildren}} props
 */
export function ErrorBoundary({ children }) {
  const [fault, reset] = useErrorBoundary((caught) => console.error(caught));
  const latest = fault && reply.value;
  useEffect(() => (fault ? reset : undefined), [latest]);
  return fault ? <p class="notice warning">This panel could not be drawn.</p> : children;
}

export const staleText = computed(() => String(stale.value));

/**
 * A part of the page that shows results, and fades while they are out of date.
 * @param {{class: string, label: string, children: ComponentChildren}} props
 */
export const ResultsSection = (props) => (
  <section class={props.class} aria-label={props.label} data-stale={staleText}>
    <ErrorBoundary>{props.children}</ErrorBoundary>
  </section>
);
