/** Messages about the edit that has just been made. */

import { doc, undo } from "../state/document.js";
import { message, showMessage } from "../state/messages.js";

/** @import {Document} from "../document/types.js" */
/** @import {Message} from "../state/messages.js" */

/** @type {(first: Document, second: Document) => boolean} */
const differsInViewAlone = (first, second) =>
  /** @type {(keyof Document)[]} */ (Object.keys(second)).every(
    (key) => key === "view" || first[key] === second[key],
  );

/**
 * Say what an edit did. The message goes with the next edit, so its buttons never act on another.
 * @param {string} text
 * @param {Message["actions"]} [actions]
 */
export function tellOfEdit(text, actions = [{ label: "Undo", run: undo }]) {
  const [told, edited] = [{ text, actions }, doc.peek()];
  showMessage(told);
  const stop = doc.subscribe((now) => {
    if (differsInViewAlone(edited, now)) return;
    stop();
    if (message.peek() === told) showMessage(null);
  });
}
