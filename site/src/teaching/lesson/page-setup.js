/** Setting the tool up for a page: on turning to it, and on asking for the way back. */

import { showRefusal } from "../../state/messages.js";
import { agree, applyParts, isReadersOwn, partsOf, pickParts, startOf } from "./setups.js";

/** @import {Lesson} from "./schema.js" */

const RESTORED = ["table", "model", "weights", "baselines", "excluded", "predictions", "pinned"];

/**
 * Turn the page. One that states its assumptions can judge the reader's own changes, so they stay,
 * except where it starts from something else than the page that is left.
 * @param {Lesson} lesson
 * @param {number} from
 * @param {number} page
 */
export function turnPage(lesson, from, page) {
  const { set, assumes = lesson.assumes } = lesson.pages[page - 1];
  const [left, start] = [startOf(lesson, from), startOf(lesson, page)];
  /** @param {string} key */
  const stays = (key) =>
    assumes && agree(left, start, "table") && agree(left, start, key) && isReadersOwn(lesson, key);
  const parts = pickParts(partsOf(lesson, set, showRefusal), (key) => !stays(key));
  applyParts(lesson, { ...parts, view: { ...parts.view, page } });
}

/**
 * What takes the tool back to a page's start: the given keys, or else all that a fit is made from.
 * @param {Lesson} lesson
 * @param {number} page
 * @param {string[] | null} [keys]
 */
export const wayBack = (lesson, page, keys) =>
  pickParts(startOf(lesson, page), (key) => (keys ?? RESTORED).includes(key));
