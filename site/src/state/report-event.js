/** Sends each report as a `normaleq:report` event, in the form that the command prints. */

import { fromBase64 } from "../document/from-base64.js";

/** @param {string} packed Little-endian floats in base 64. */
const unpack = (packed) => new Float64Array(fromBase64(packed).buffer);

/** @param {import("../python.js").PageReport} report As Python sends it. */
export function publishReport(report) {
  const names = Object.keys(report.observations);
  const columns = Object.values(report.observations).map(unpack);
  const observations = Array.from(columns[0], (_, row) => {
    /** @type {Record<string, number | null>} */
    const observation = {};
    for (const [column, name] of names.entries()) {
      const value = columns[column][row];
      observation[name] = Number.isFinite(value) ? value : null;
    }
    return observation;
  });
  dispatchEvent(new CustomEvent("normaleq:report", { detail: { ...report, observations } }));
}
