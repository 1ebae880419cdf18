/** Files dropped on the page, and tables pasted outside any field. */

import { locked } from "../state/display.js";
import { isTyping } from "../ui/keys.js";
import { openFile, openText } from "./open.js";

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
    const file = event.dataTransfer?.files[0];
    showTarget(false);
    if (!file) return;
    event.preventDefault();
    if (!locked.value) openFile(file, file.name);
  });
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || locked.value || isTyping(event)) return;
    // A spreadsheet copies a picture of the cells along with their text.
    const text = event.clipboardData?.getData("text/plain");
    const file = event.clipboardData?.files[0];
    if (text?.trim() && text !== file?.name) openText(text);
    else if (file) openFile(file, file.name);
  });
}
