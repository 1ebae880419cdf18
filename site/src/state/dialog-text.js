/**
 * What is typed into a dialog. It is kept with the draft that was open, so that neither closing the
 * dialog, a refusal nor a reload loses it.
 */

import { draft, drafts, holdDrafts, setTyping } from "./document.js";

/** @import {DialogField} from "../document/types.js" */

/**
 * The drafts that have text for a field, the latest last. Nothing need be open for it to be typed.
 * @param {DialogField} name
 */
const holders = (name) =>
  [...drafts.value, draft.value].filter(({ typing }) => typing[name] !== undefined);

/**
 * A field's latest text, whichever of the page's drafts was open then.
 * @param {DialogField} name
 */
export const dialogText = (name) => holders(name).at(-1)?.typing[name] ?? "";

/**
 * The props that bind a `TextField` to a field.
 * @param {DialogField} name
 */
export const dialogField = (name) => ({
  value: dialogText(name),
  /** @param {string} text */
  onInput: (text) => setTyping({ [name]: text }),
});

/**
 * Empty a field whose text has been used.
 * @param {DialogField} name
 */
export function clearDialogText(name) {
  holdDrafts(
    holders(name).map((each) => ({ ...each, typing: { ...each.typing, [name]: undefined } })),
  );
}
