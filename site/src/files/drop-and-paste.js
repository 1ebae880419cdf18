/** Files dropped on the page, and tables pasted outside any field. */

import { locked, showsPanel } from "../state/display.js";
import { showMessage } from "../state/messages.js";
import { isTyping } from "../ui/keys.js";
import { openFirst, openText } from "./open.js";

/** @param {boolean} on */
const showTarget = (on) => document.documentElement.toggleAttribute("data-dropping", on);

/**
 * Open text that was pasted outside the grid, or first ask if it is too little for a table.
 * @param {string} text
 */
function pasteOnPage(text) {
  const numbers = text.match(/\d+/g) ?? [];
  const hasRows = /[\n;]|[)\]][\s,]*[([]/.test(text.trim());
  if (hasRows && numbers.length > 1) return openText(text);
  showMessage({
    text: "Nothing was pasted.",
    remedy: "Click a cell or a field first.",
    actions: [{ label: "Open it as a table", run: () => openText(text) }],
  });
}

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
    if (event.defaultPrevented || locked.value || !showsPanel("data") || isTyping(event)) return;
    // A spreadsheet copies a picture of the cells along with their text.
    const text = event.clipboardData?.getData("text/plain");
    const files = [...(event.clipboardData?.files ?? [])];
    if (text?.trim() && !files.some(({ name }) => text.includes(name))) pasteOnPage(text);
    else if (files.length) openFirst(files);
  });
}
