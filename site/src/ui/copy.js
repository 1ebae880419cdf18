import { announce } from "../state/messages.js";

/**
 * Copies by the older command, which works in a frame that is refused the clipboard.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.stopPropagation();
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  return copied;
}

/**
 * Put text on the clipboard, and tell screen readers how that went.
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyText(text) {
  const copied =
    copyByCommand(text) ||
    (await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ));
  announce(
    copied ? "Copied." : "The browser did not allow copying. Select the text and copy it yourself.",
  );
  return Boolean(copied);
}
