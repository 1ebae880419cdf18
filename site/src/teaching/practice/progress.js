/** A student's work on a practice problem, which the document holds, and what they can do. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { visit } from "../../keeping/address.js";
import { addressFields } from "../../state/display.js";
import { doc, edit } from "../../state/document.js";
import { tellOfEdit } from "../../ui/edit-message.js";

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
  orderShown: v.fallback(v.optional(v.array(v.number())), undefined),
});

/** @typedef {v.InferOutput<typeof schema>} Progress Each record is keyed by a step's name. */

const stored = computed(() => doc.value.practice ?? doc.value.working);
export const progress = computed(() => v.parse(schema, stored.value ?? {}));

/**
 * Record progress as an undo step. A run of typing in one `field` shares a step.
 * @template {"typed" | "checked" | "hinted"} Part
 * @param {Part} part
 * @param {string} step
 * @param {Progress[Part][string]} value
 * @param {number} [field]
 */
export function recordProgress(part, step, value, field) {
  const now = progress.peek();
  if (JSON.stringify(now[part][step]) === JSON.stringify(value)) return;
  const undoGroup = field === undefined ? undefined : `practice ${step} ${field}`;
  const practice = { ...now, [part]: { ...now[part], [step]: value } };
  edit((document) => ({ ...document, practice }), { undoGroup });
}

/**
 * Show or hide a worked step. The order of the columns in it is then the student's to keep to.
 * @param {string} step
 * @param {number[]} orderShown
 */
export function toggleWorkedStep(step, orderShown) {
  const now = progress.peek();
  const shown = { ...now.shown, [step]: !now.shown[step] };
  edit((document) => ({ ...document, practice: { ...now, shown, orderShown } }));
}

/**
 * The working that practice begins with: what was there when it was left.
 * @param {import("../../document/types.js").Document} document
 */
export const workingOf = ({ practice, working }) => practice ?? working ?? {};

export const startPractice = () =>
  edit((document) => ({ ...document, practice: workingOf(document) }));

export function startAgain() {
  edit((document) => ({
    ...document,
    practice: { seed: document.practice?.seed },
    working: undefined,
  }));
  tellOfEdit("Your working has been cleared.");
}

/**
 * Show the answers again. The working stays in the document, for when practice is taken up again.
 * @param {string} tab
 */
export function leavePractice(tab) {
  edit((document) => ({
    ...document,
    practice: null,
    working: workingOf(document),
    view: { ...document.view, tab },
  }));
}

export function newNumbers() {
  const seed = 1 + Math.floor(Math.random() * 99_999);
  const kept = [...addressFields.peek()].filter(([key]) => KEPT_FIELDS.includes(key));
  const fields = [["practice", String(seed)], ...kept];
  visit(`#${fields.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}`);
}
