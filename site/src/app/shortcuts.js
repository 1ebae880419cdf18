import { pauseTyping, redo, undo } from "../state/document.js";
import { isTyping } from "../ui/keys.js";

/** Undo and redo work anywhere on the page but in a text field, which has its own. */
export function handleShortcuts() {
  addEventListener("focusout", pauseTyping);
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}
