/** A document as it is handed out to be worked, without the answers of whoever tried it. */

/** @import {Document, View} from "./types.js" */

/** @param {string} key Of the view. A lesson's answers have keys such as `answer.2.3`. */
export const isAnswerKey = (key) => key.includes(".");

/** @type {(view: View) => View} */
const withoutAnswers = (view) =>
  Object.fromEntries(Object.entries(view).filter(([key]) => !isAnswerKey(key)));

/** @param {Document} document */
const hasWorking = ({ practice, working }) =>
  Object.keys(practice ?? working ?? {}).some((key) => key !== "seed");

/**
 * Whether anything was typed or asked for in practice or in a lesson.
 * @param {Document} document
 */
export const hasAnswers = (document) =>
  hasWorking(document) || Object.keys(document.view).some(isAnswerKey);

/**
 * Whether its exercise is a practice problem: one in hand, on offer, or tried outside a lesson.
 * @param {Document} document
 */
export const isProblem = (document) =>
  Boolean(document.practice) ||
  document.view.tab === "practice" ||
  (hasWorking(document) && !document.lesson);

/**
 * The document with no answers in it.
 * @param {Document} document
 * @param {boolean} startsPractice Whether it is to open in practice, if it is not in it already.
 * @returns {Document}
 */
export function asExercise(document, startsPractice) {
  const { practice, working, view } = document;
  return {
    ...document,
    view: withoutAnswers(view),
    practice: practice || startsPractice ? { seed: (practice ?? working)?.seed } : null,
    // An absent part would not replace that of a hosted file.
    ...(working && { working: {} }),
  };
}

/**
 * Of the changes made while trying an exercise, those that belong to its document too.
 * @param {Document} document
 * @param {Partial<Document>} changes
 * @returns {Partial<Document>}
 */
export function changesToExercise(document, changes) {
  const { practice, working, view, ...others } = changes;
  const hasNewNumbers = practice && others.table;
  return {
    ...others,
    ...(hasNewNumbers && { practice }),
    ...(view && { view: { ...document.view, ...withoutAnswers(view) } }),
  };
}
