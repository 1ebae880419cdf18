import { h } from "preact";
import { showDialog, showMessage } from "../state/messages.js";
import { SaveByHand } from "./SaveByHand.jsx";

const sandboxed = window.origin === "null";

/**
 * Whether a download is sure to be allowed. The page round a frame may forbid downloads, and the
 * frame can neither ask nor see one fail.
 */
export const canDownload = window.parent === window && !sandboxed;

/**
 * Have the browser save a file. Where that may be forbidden, its content is offered as well.
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content, type = "text/plain") {
  const blob = typeof content === "string" ? new Blob([content], { type }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (canDownload) return;
  const offer = () => showDialog(h(SaveByHand, { name, blob }));
  if (sandboxed) return offer();
  showMessage({
    text: `If ${name} was not saved, the page around this one forbids downloads.`,
    actions: [{ label: "Save it another way…", run: offer }],
  });
}
