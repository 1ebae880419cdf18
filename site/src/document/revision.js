/** Bringing an author's changes to a hosted document into a reader's draft of it. */

/** @import {Document, Draft, Step} from "./types.js" */

/** The parts that can change under a reader's work without making it wrong. */
const TEXTS = ["title", "instructions", "lesson"];

/** @type {(a: object, b: object, key: string) => boolean} */
const agree = (a, b, key) =>
  JSON.stringify(Reflect.get(a, key)) === JSON.stringify(Reflect.get(b, key));

/**
 * The wording of each question of a lesson, by its page and block, such as `2.3`.
 * @param {Document["lesson"]} lesson Unchecked.
 * @returns {Map<string, unknown>}
 */
function questions(lesson) {
  /** @type {(value: unknown) => {blocks?: unknown, ask?: unknown}[]} */
  const list = (value) => (Array.isArray(value) ? value : []);
  const found = new Map();
  for (const [page, content] of list(lesson?.pages).entries()) {
    for (const [place, block] of list(content?.blocks).entries()) {
      if (block?.ask) found.set(`${page + 1}.${place + 1}`, block.ask);
    }
  }
  return found;
}

/**
 * A function that gives a key of the view its name in a revised lesson. An answer follows its
 * question's wording, and stays in place if that was changed.
 * @param {Document["lesson"]} old
 * @param {Document["lesson"]} revised
 * @returns {(key: string) => string}
 */
function answerMover(old, revised) {
  const [before, after] = [questions(old), questions(revised)];
  return (key) =>
    key.replace(/(?<=answer\.).*/, (place) => {
      const ask = before.get(place);
      if (after.get(place) === ask) return place;
      const moved = [...after].find(([, other]) => other === ask)?.[0];
      const isTaken = [...before.values()].includes(after.get(place));
      return moved ?? (isTaken ? `${place}.removed` : place);
    });
}

/**
 * The draft with the author's new title, instructions and lesson, wherever the reader has not
 * changed or closed them. `outdated` says that the table, the model or the like has changed too.
 * @param {Draft} draft
 * @param {Document} latest What the draft's link opens now.
 * @returns {{draft: Draft, outdated: boolean}}
 */
export function withRevision(draft, latest) {
  const { original } = draft;
  if (!original) return { draft, outdated: false };
  const changed = Object.keys(latest).filter((key) => !agree(original, latest, key));
  const texts = changed.filter((key) => TEXTS.includes(key));
  const outdated = changed.some((key) => !TEXTS.includes(key) && key !== "view");
  if (!texts.length) return { draft, outdated };

  const move = answerMover(original.lesson, latest.lesson);
  /** @type {(document: Document) => Document} */
  const revise = (document) => {
    const untouched = texts.filter((key) => agree(document, original, key));
    const parts = Object.fromEntries(untouched.map((key) => [key, Reflect.get(latest, key)]));
    const view = Object.entries(document.view).map(([key, value]) => [move(key), value]);
    return { ...document, ...parts, view: Object.fromEntries(view) };
  };
  /** @type {(step: Step) => Step} */
  const reviseStep = (step) =>
    "draft" in step ? step : { document: revise(step.document), viewKeys: step.viewKeys.map(move) };
  const revised = {
    ...draft,
    work: { ...draft.work, document: revise(draft.work.document) },
    original: revise(original),
    past: draft.past.map(reviseStep),
    future: draft.future.map(reviseStep),
  };
  return { draft: revised, outdated };
}
