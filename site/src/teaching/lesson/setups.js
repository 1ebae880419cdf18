/** A setup is the change that a lesson's button or page makes to the document. */

import { Refused, refused } from "../../document/refusal.js";
import { parseDocument } from "../../document/validation.js";
import { doc, draft, edit, setView } from "../../state/document.js";
import { showRefusal } from "../../state/messages.js";
import { tellOfEdit } from "../../ui/edit-message.js";
import { workingOf } from "../practice/progress.js";

/** @import {Document} from "../../document/types.js" */
/** @import {Lesson, Setup} from "./schema.js" */

/**
 * The parts of a document that a setup names, checked as any document from outside is.
 * @param {Lesson} lesson
 * @param {Setup} setup
 * @returns {Partial<Document>}
 */
function partsOf({ tables }, { table, practice, ...others }) {
  if (table !== undefined && !Object.hasOwn(tables, table)) {
    throw refused(`The lesson has no table called “${table}”.`, "Ask its author for a new copy.");
  }
  const named = {
    ...(table !== undefined && { table: tables[table], excluded: [] }),
    ...(practice && { practice: workingOf(doc.value) }),
    ...others,
  };
  const { parts } = parseDocument(JSON.stringify({ format: 1, ...named }));
  return Object.fromEntries(Object.entries(parts).filter(([key]) => key in named));
}

/** @type {typeof partsOf} A faulty setup sets nothing. */
function partsOrNone(lesson, setup) {
  try {
    return partsOf(lesson, setup);
  } catch {
    return {};
  }
}

/**
 * The parts that differ from the document's. A switch that was never set counts as off.
 * @param {Lesson} lesson
 * @param {Setup} setup
 */
function changes(lesson, setup) {
  const { view = {}, ...parts } = partsOf(lesson, setup);
  /** @type {(wanted: object, present: Record<string, unknown>) => [string, unknown][]} */
  const differing = (wanted, present) =>
    Object.entries(wanted).filter(
      ([key, value]) => JSON.stringify(value ?? false) !== JSON.stringify(present[key] ?? false),
    );
  return { view: differing(view, { ...doc.value.view }), parts: differing(parts, doc.value) };
}

/**
 * Whether the tool is already as a setup would leave it.
 * @param {Lesson} lesson
 * @param {Setup} setup
 */
export function isApplied(lesson, setup) {
  try {
    const { view, parts } = changes(lesson, setup);
    return view.length + parts.length === 0;
  } catch {
    return false;
  }
}

/**
 * Whether a part of the document is neither as it opened nor as any of the lesson's setups has it.
 * @param {Lesson} lesson
 * @param {string} key
 */
function isReadersOwn(lesson, key) {
  const { original, past, work } = draft.peek();
  const opened = original ?? past.find((step) => "document" in step)?.document ?? work.document;
  const setups = lesson.pages.flatMap(({ set = {}, blocks }) => [
    set,
    ...blocks.flatMap((block) =>
      block instanceof Object && "buttons" in block ? block.buttons.map(({ set }) => set) : [],
    ),
  ]);
  const authors = [opened, ...setups.map((setup) => partsOrNone(lesson, setup))];
  const present = JSON.stringify(Reflect.get(work.document, key));
  return (
    key !== "practice" &&
    !authors.some((parts) => JSON.stringify(Reflect.get(parts, key)) === present)
  );
}

/**
 * Change the tool, as one undo step unless only the view changes.
 * @param {Lesson} lesson
 * @param {Setup} setup
 * @param {Document["view"]} [also] More changes to the view.
 */
export function applySetup(lesson, setup, also) {
  try {
    const { view, parts } = changes(lesson, setup);
    const patch = { ...Object.fromEntries(view), ...also };
    if (!parts.length) return setView(patch);
    const replacesOwn = parts.some(([key]) => isReadersOwn(lesson, key));
    edit((now) => ({ ...now, ...Object.fromEntries(parts), view: { ...now.view, ...patch } }));
    if (replacesOwn) tellOfEdit("The lesson has replaced a change that you made.");
  } catch (caught) {
    if (!(caught instanceof Refused)) throw caught;
    showRefusal(caught.refusal);
    if (also) setView(also);
  }
}
