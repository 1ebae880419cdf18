const PATHS = {
  close: "M4 4l8 8M12 4l-8 8",
  down: "M4.5 6.5L8 10l3.5-3.5",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  widen: "M2 8h12M5 5L2 8l3 3M11 5l3 3-3 3",
  plus: "M8 3.5v9M3.5 8h9",
};

/**
 * An icon that screen readers skip, so its control needs a label.
 * @param {{name: keyof typeof PATHS}} props
 */
export const Icon = ({ name }) => (
  <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
