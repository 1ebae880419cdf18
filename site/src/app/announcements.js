/** Reads each settled result out to screen readers. */

import { effect } from "@preact/signals";
import { announce } from "../state/messages.js";
import { fitError, reply, settled } from "../state/reply.js";
import { answersHidden, practising } from "../state/view.js";

const QUIET_MS = 700;
const SPOKEN_TERMS = 4;

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 5, useGrouping: false });

/** @param {number | null} value */
const spoken = (value) => (value === null ? "not determined" : digits.format(value));

/** @param {import("../python.js").PageReport} report */
function summary({ status, rows, terms, summary, predictions }) {
  const parts = terms
    .slice(0, terms.length > SPOKEN_TERMS ? 0 : undefined)
    .map((term) => `${term.name} ${spoken(term.estimate)}`);
  parts.push(`SSE ${spoken(summary.sse)}`);
  if (predictions.length) parts.push(`prediction ${spoken(predictions[0].estimate)}`);
  const caveat = status === "singular" ? ", with no unique solution" : "";
  return `Fitted ${rows.used} rows${caveat}: ${parts.join(", ")}.`;
}

export function announceResults() {
  let last = "";
  // An announcement stays in the page until the next, and any of them may hold an answer.
  for (const hidden of [answersHidden, practising]) {
    hidden.subscribe((isHidden) => {
      if (!isHidden) return;
      last = "";
      announce(last);
    });
  }
  effect(() => {
    if (!settled.value) return;
    const timer = setTimeout(() => {
      const report = answersHidden.value ? null : reply.value?.report;
      const text = fitError.value?.cause ?? (report ? summary(report) : "");
      if (text !== last) announce(text);
      last = text;
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}
