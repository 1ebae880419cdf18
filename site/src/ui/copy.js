import { announce } from "../state/messages.js";

/**
 * Put text on the clipboard, and tell screen readers how that went.
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    announce("Copied.");
    return true;
  } catch {
    announce("The browser did not allow copying. Select the text and copy it yourself.");
    return false;
  }
}
