/** A setup is the change that a lesson's button or page makes to the document. */

import { Refused, refused } from "../../document/refusal.js";
import { parseDocument } from "../../document/validation.js";
import { doc, draft, edit, setView } from "../../state/document.js";
import { tellOfEdit } from "../../ui/edit-message.js";
import { workingOf } from "../practice/progress.js";

/** @import {Document, Refusal} from "../../document/types.js" */
/** @import {Lesson, Setup} from "./schema.js" */

/** @typedef {Partial<Document>} Parts */

/**
 * The parts of a document that a setup names, checked as any document from outside is.
 * @param {Lesson} lesson
 * @param {Setup} setup
 * @returns {Parts}
 */
function checkedParts({ tables }, { table, practice, ...others }) {
  if (table !== undefined && !Object.hasOwn(tables, table)) {
    throw refused(`The lesson has no table called “${table}”.`, "Ask its author for a new copy.");
  }
  const named = {
    ...(table !== undefined && { table: tables[table], excluded: [] }),
    ...(practice && { practice: workingOf(doc.value) }),
    ...others,
  };
  const { parts } = parseDocument(JSON.stringify({ format: 1, ...named }));
  return pickParts(parts, (key) => key in named);
}

/** @type {(parts: Parts, isWanted: (key: string) => boolean) => Parts} */
export const pickParts = (parts, isWanted) =>
  Object.fromEntries(Object.entries(parts).filter(([key]) => isWanted(key)));

/**
 * Whether two documents, or two views, have the same under a key. What was never set counts as off.
 * @type {(a: object, b: object, key: string) => boolean}
 */
export const agree = (a, b, key) =>
  JSON.stringify(Reflect.get(a, key) ?? false) === JSON.stringify(Reflect.get(b, key) ?? false);

/**
 * What a setup sets. A faulty one sets nothing, and its refusal goes to `onFault`.
 * @param {Lesson} lesson
 * @param {Setup} [setup]
 * @param {(refusal: Refusal) => void} [onFault]
 * @returns {Parts}
 */
export function partsOf(lesson, setup = {}, onFault) {
  try {
    return checkedParts(lesson, setup);
  } catch (caught) {
    if (!(caught instanceof Refused)) throw caught;
    onFault?.(caught.refusal);
    return {};
  }
}

/**
 * The document as it is on a page for a reader who has only turned the pages.
 * @param {Lesson} lesson
 * @param {number} page
 * @returns {Document}
 */
export function startOf(lesson, page) {
  const { original, past, work } = draft.peek();
  const opened = original ?? past.find((step) => "document" in step)?.document ?? work.document;
  const setups = lesson.pages.slice(0, page).map(({ set }) => partsOf(lesson, set));
  return Object.assign({}, opened, ...setups);
}

/**
 * Whether a part of the document is neither as the lesson starts nor as any of its setups has it.
 * @param {Lesson} lesson
 * @param {string} key
 */
export function isReadersOwn(lesson, key) {
  const setups = lesson.pages.flatMap(({ set, blocks }) => [
    set,
    ...blocks.flatMap((block) => ("buttons" in block ? block.buttons.map(({ set }) => set) : [])),
  ]);
  const authors = [startOf(lesson, 1), ...setups.map((setup) => partsOf(lesson, setup))];
  const isAuthors = authors.some((parts) => key in parts && agree(parts, doc.peek(), key));
  return !isAuthors && key !== "practice" && key !== "view";
}

/**
 * Those of some parts that differ from the document's.
 * @param {Parts} parts
 */
function changes({ view = {}, ...parts }) {
  const switches = Object.entries(view).filter(([key]) => !agree(view, doc.value.view, key));
  return {
    parts: pickParts(parts, (key) => !agree(parts, doc.value, key)),
    view: Object.fromEntries(switches),
  };
}

/**
 * Whether there are some parts, and the tool already has them.
 * @param {Parts} parts
 */
export const isApplied = (parts) =>
  Object.keys(parts).length > 0 &&
  Object.values(changes(parts)).every((changed) => !Object.keys(changed).length);

/**
 * Change the tool, as one undo step unless only the view changes. If that replaces something of
 * the reader's own, say so and offer Undo.
 * @param {Lesson} lesson
 * @param {Parts} wanted
 */
export function applyParts(lesson, wanted) {
  const { view, parts } = changes(wanted);
  if (!Object.keys(parts).length) return setView(view);
  const replacesOwn = Object.keys(parts).some((key) => isReadersOwn(lesson, key));
  edit((now) => ({ ...now, ...parts, view: { ...now.view, ...view } }));
  if (replacesOwn) tellOfEdit("The lesson has replaced a change that you made.");
}
