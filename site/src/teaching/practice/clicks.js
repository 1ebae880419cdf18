/**
 * A click handler that takes a double click as one click. The second would undo the first, or
 * press whichever button had taken its place.
 * @param {() => void} run
 */
export const singleClick = (run) => (/** @type {MouseEvent} */ event) => {
  if (event.detail < 2) run();
};
