/** Messages about the change that has just been made, with the Undo that takes it back. */

import { effect } from "@preact/signals";
import { isWorthKeeping } from "../document/draft.js";
import { draft, findDraft, resumeDraft, undo } from "../state/document.js";
import { message, showMessage } from "../state/messages.js";
import { dragging } from "../state/pointer.js";

/** @import {Message} from "../state/messages.js" */

/**
 * Say what an edit did. The message goes with the next edit, so its buttons never act on another.
 * @param {string} text
 * @param {Message["actions"]} [actions]
 */
export function tellOfEdit(text, actions = [{ label: "Undo", run: undo }]) {
  const [told, { id, past }] = [{ text, actions }, draft.peek()];
  showMessage(told);
  effect(function () {
    const movedOn = draft.value.id !== id || draft.value.past !== past;
    // Removing it during a drag would move the plot from under the pointer.
    if (!movedOn || dragging.value) return;
    if (message.peek() === told) showMessage(null);
    this.dispose();
  });
}

/**
 * Put another draft in place of the open one, and offer to go back if that held work.
 * @param {() => void} replace
 * @param {string} [lead] What has been opened.
 */
export function replaceUndoably(replace, lead = "") {
  const { id } = draft.peek();
  replace();
  const left = findDraft(id);
  if (!left || draft.peek().id === id || !isWorthKeeping(left)) return;
  const step = draft.peek().past.at(-1);
  const isUndoStep = step && "draft" in step && step.draft === id;
  tellOfEdit(`${lead} The work that was here is under Share, in Recent work.`.trim(), [
    { label: "Undo", run: isUndoStep ? undo : () => resumeDraft(left) },
  ]);
}
