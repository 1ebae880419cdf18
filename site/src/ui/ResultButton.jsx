import { computed } from "@preact/signals";
import { behind, fitError } from "../state/reply.js";

/** The results on show are of an earlier document, or of the last model that could be fitted. */
export const outdated = computed(() => behind.value || fitError.value !== null);

/**
 * A button that acts on something in Python's reply, and so waits while that is out of date. It
 * ignores the second click of a double click, which would land on whatever has taken its place.
 * @param {object} props
 * @param {() => void} props.onClick
 * @param {boolean} [props.disabled] When it must wait, if that is not whenever results are outdated.
 * @param {string} [props.label] Its name for screen readers.
 * @param {boolean} [props.small]
 * @param {import("preact").ComponentChildren} props.children
 */
export const ResultButton = ({
  onClick,
  disabled = outdated.value,
  label,
  small = true,
  children,
}) => (
  <button
    type="button"
    class={small ? "button small" : "button"}
    aria-label={label}
    aria-disabled={disabled}
    onClick={({ detail }) => !disabled && detail < 2 && onClick()}
  >
    {children}
  </button>
);
