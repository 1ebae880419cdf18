import { clamp, SIZE } from "./frame.js";

/**
 * Where a position lies on a linear scale, if its axis is not linear in the value that a drag sets.
 * @param {{bend?: number[]}} control
 * @param {number} position
 */
export function unbent({ bend }, position) {
  if (!bend?.length) return position;
  const along = clamp((position + SIZE) / (3 * SIZE), 0, 1) * (bend.length - 1);
  const before = Math.min(Math.floor(along), bend.length - 2);
  return bend[before] + (along - before) * (bend[before + 1] - bend[before]);
}
