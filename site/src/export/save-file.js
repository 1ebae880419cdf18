/** Has Python make a file, and hands it to the user. */

import { DownloadError } from "../runtime/assets.js";
import { doc } from "../state/document.js";
import { engineStatus, startTask } from "../state/engine.js";
import { announce, showRefusal } from "../state/messages.js";
import { callWithSource } from "../state/sources.js";
import { canDownload, download } from "../ui/download.js";
import { showLoadFailure } from "../ui/lazy.jsx";

/** @import {FileOptions} from "../python.js" */
/** @import {Document} from "../document/types.js" */

/**
 * One piece of a file, or null once the user has been told why there is none.
 * @param {Document} document
 * @param {FileOptions["name"]} name
 * @param {() => void} retry Begins again, if a part of Python did not arrive.
 */
export async function requestFilePiece(document, name, retry, start = 0) {
  try {
    const answer = await callWithSource("fit", { document, views: { file: { name, start } } });
    if (!answer.error) return answer.views?.file;
    showRefusal(answer.error);
  } catch (error) {
    if (error instanceof DownloadError) {
      showLoadFailure(error, retry);
      return null;
    }
    const cancelled = error instanceof Error && error.name === "AbortError";
    const { stage, text } = engineStatus.peek();
    const remedy = stage === "failed" ? text : "Try again, or with fewer rows.";
    if (!cancelled) showRefusal({ cause: "The file could not be made.", remedy });
  }
  return null;
}

/**
 * Save a file of the document as it now stands, whatever is edited meanwhile.
 * @param {FileOptions["name"]} name What Python calls it.
 * @param {string} fileName
 */
export async function saveFile(name, fileName) {
  const document = doc.peek();
  const type = fileName.endsWith(".csv") ? "text/csv" : "application/x-tex";
  const pieces = [];
  /** @type {ReturnType<typeof startTask> | undefined} */
  let task;
  try {
    /** @type {number | null} */
    let start = 0;
    let rows = 1;
    while (start !== null) {
      if (document.table.source) {
        const earlier = task;
        task = startTask(`Writing ${fileName}: ${Math.floor((100 * start) / rows)}%`);
        earlier?.end();
      }
      const piece = await requestFilePiece(document, name, () => saveFile(name, fileName), start);
      if (!piece || !("text" in piece)) return;
      pieces.push(new Blob([piece.text]));
      start = piece.next ?? null;
      rows = piece.rows ?? rows;
    }
  } finally {
    task?.end();
  }
  download(fileName, new Blob(pieces, { type }));
  if (canDownload) announce(`Saved ${fileName}.`);
}
