/**
 * What is typed or chosen in a dialog. It is kept with the draft that was open, so that neither
 * closing the dialog, a refusal nor a reload loses it.
 */

import { draft, drafts, holdDrafts, setTyping } from "./document.js";

/** @import {ChoicesField, DialogField} from "../document/types.js" */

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
 * A dialog's choices about the open draft, and the function that changes some of them. Only those
 * that differ from `initial` are kept, so the others go on following the document.
 * @template {object} Choices
 * @param {ChoicesField} name
 * @param {Choices} initial
 * @returns {[Choices, (patch: Partial<Choices>) => void]}
 */
export function dialogChoices(name, initial) {
  const choices = { ...initial, ...JSON.parse(draft.value.typing[name] ?? "{}") };
  /** @param {Partial<Choices>} patch */
  function choose(patch) {
    const changed = Object.entries({ ...choices, ...patch }).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(initial, key)),
    );
    setTyping({ [name]: changed.length ? JSON.stringify(Object.fromEntries(changed)) : undefined });
  }
  return [choices, choose];
}

/**
 * Empty a field whose text has been used.
 * @param {DialogField} name
 */
export function clearDialogText(name) {
  holdDrafts(
    holders(name).map((each) => ({ ...each, typing: { ...each.typing, [name]: undefined } })),
  );
}
