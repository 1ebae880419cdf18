/** The page as the preview of an embed: it hands its edits, and Escape, to the dialog round it. */

import { cellEntry } from "../state/cell-entry.js";
import { previewFrame } from "../state/display.js";
import { doc, openingId } from "../state/document.js";
import { sources } from "../state/sources.js";

/** @import {Document, ReadingOptions} from "../document/types.js" */

/**
 * The parts of the document that were changed, and the file behind a large table.
 * @typedef {{parts: Partial<Document>, source?: {blob: Blob, options: ReadingOptions}}} PreviewEdit
 */

/** @type {(type: string, detail?: PreviewEdit) => void} */
const tellDialog = (type, detail) => previewFrame?.dispatchEvent(new CustomEvent(type, { detail }));

export function reportToDialog() {
  let [before, beforeId] = [doc.peek(), openingId.peek()];
  // What the dialog's own link opens is no edit.
  let awaitsLink = !beforeId;
  addEventListener("popstate", () => {
    awaitsLink = true;
  });
  doc.subscribe((now) => {
    const changed = Object.entries(now).filter(([key, part]) => Reflect.get(before, key) !== part);
    const isLink = awaitsLink && openingId.peek() !== beforeId;
    [before, beforeId] = [now, openingId.peek()];
    if (isLink) awaitsLink = false;
    if (isLink || !changed.length) return;
    const source = sources.get(now.table.source ?? "");
    tellDialog("preview-edit", { parts: Object.fromEntries(changed), source });
  });
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key }) => {
    const hasOwnUse = cellEntry.peek() || document.querySelector("dialog, [role=menu]");
    if (key === "Escape" && !hasOwnUse) tellDialog("preview-escape");
  };
  addEventListener("keydown", onKeyDown, { capture: true });
}
