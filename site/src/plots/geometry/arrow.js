/**
 * The SVG path of a line with an open head, between two points in pixels.
 * @param {number[]} from
 * @param {number[]} to
 */
export function arrow(from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.min(9, Math.hypot(dx, dy) / 2);
  const [left, right] = [-0.42, 0.42].map((turn) => {
    const angle = Math.atan2(dy, dx) + turn;
    return [to[0] - length * Math.cos(angle), to[1] - length * Math.sin(angle)];
  });
  return `M${from}L${to}M${left}L${to}L${right}`;
}
