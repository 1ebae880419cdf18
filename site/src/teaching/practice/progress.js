/** A student's work on a practice problem, which the document holds, and what they can do. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { visit } from "../../sharing/address.js";
import { addressFields } from "../../state/display.js";
import { doc, edit } from "../../state/document.js";

/** What an embed's address says of its look, and a new problem keeps. */
const KEPT_FIELDS = ["embed", "panels", "locked", "theme", "title", "instructions"];

const entries = v.fallback(v.record(v.string(), v.array(v.string())), {});
const flags = v.fallback(v.record(v.string(), v.boolean()), {});
const schema = v.object({
  seed: v.fallback(v.optional(v.number()), undefined),
  typed: entries,
  checked: entries,
  hinted: flags,
  shown: flags,
});

/** @typedef {v.InferOutput<typeof schema>} Progress Each record is keyed by a step's name. */

const stored = computed(() => doc.value.practice);
export const progress = computed(() => v.parse(schema, stored.value ?? {}));

/**
 * All work on a problem is one undo step.
 * @template {"typed" | "checked" | "hinted" | "shown"} Part
 * @param {Part} part
 * @param {string} step
 * @param {Progress[Part][string]} value
 */
export function recordProgress(part, step, value) {
  const now = progress.peek();
  const practice = { ...now, [part]: { ...now[part], [step]: value } };
  edit((document) => ({ ...document, practice }), { undoGroup: "practice" });
}

export function startPractice() {
  edit((document) => ({ ...document, practice: { seed: document.practice?.seed } }));
}

/** @param {string} tab */
export function leavePractice(tab) {
  edit((document) => ({ ...document, practice: null, view: { ...document.view, tab } }));
}

export function newNumbers() {
  const seed = 1 + Math.floor(Math.random() * 99_999);
  const kept = [...addressFields.peek()].filter(([key]) => KEPT_FIELDS.includes(key));
  const fields = [["practice", String(seed)], ...kept];
  visit(`#${fields.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}`);
}
