/** Files dropped on the page, and tables pasted outside any field. */

import { locked } from "../state/display.js";
import { isTyping } from "../ui/keys.js";
import { openFirst, openText } from "./open.js";

/** @param {boolean} on */
const showTarget = (on) => document.documentElement.toggleAttribute("data-dropping", on);

export function acceptDropsAndPastes() {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(!locked.value);
  });
  addEventListener("dragleave", (event) => event.relatedTarget ?? showTarget(false));
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    showTarget(false);
    if (!files.length) return;
    event.preventDefault();
    if (!locked.value) openFirst(files);
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || locked.value || isTyping(event)) return;
    // A spreadsheet copies a picture of the cells along with their text.
    const text = event.clipboardData?.getData("text/plain");
    const files = [...(event.clipboardData?.files ?? [])];
    if (text?.trim() && !files.some(({ name }) => text.includes(name))) openText(text);
    else if (files.length) openFirst(files);
  });
}
