/**
 * A time in words, such as "today at 14:05" or "on 3 January at 09:30", by the reader's own clock.
 * @param {number} time
 * @param {Date} now
 */
export function describeTime(time, now = new Date()) {
  const date = new Date(time);
  const clock = date.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
  if (date.toDateString() === now.toDateString()) return `today at ${clock}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return `on ${date.toLocaleDateString("en-GB", { day: "numeric", month: "long", year })} at ${clock}`;
}
