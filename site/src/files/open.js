/** Putting another table or document in place of the open one. */

import { batch, effect } from "@preact/signals";
import { h } from "preact";
import { newDocument } from "../document/new-document.js";
import { Refused, refused } from "../document/refusal.js";
import { restartPython } from "../runtime/engine.js";
import { doc, work } from "../state/document.js";
import { engineStatus, pythonTask, setPythonTask } from "../state/engine.js";
import { announce, showDialog, showMessage } from "../state/messages.js";
import { openWork } from "../state/reply.js";
import { addSource, readSource, removeSource, sources } from "../state/sources.js";
import { askForReload, lazy } from "../ui/lazy.jsx";

/** @import {Document, Origin, ReadingOptions, Work} from "../document/types.js" */

const FILE_BYTES = 250_000_000;

const ReadingDialog = lazy(() => import("./ReadingDialog.jsx"));

/** @param {import("./ReadingDialog.jsx").Props} props */
const showReadingDialog = (props) => showDialog(h(ReadingDialog, props));

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= FILE_BYTES) return;
  throw refused(
    `The file is ${Math.ceil(bytes / 1e6)} MB, and the limit is ${FILE_BYTES / 1e6} MB.`,
    "Keep only the rows and columns that you need, and open it again.",
  );
}

/** @typedef {{work: Work, reply?: import("../document/calls.js").Reply}} Opened */

let latestAttempt = {};

/**
 * Open what `load` gives, unless the user has cancelled or opened something else by then.
 * If it fails, say why and leave the open work as it is.
 * @param {string} label
 * @param {() => Promise<Opened>} load
 * @param {(refusal: import("../document/types.js").Refusal) => {label: string, run: () => void}[]} [remedies]
 *   The buttons to show with a refusal.
 * @returns {Promise<"opened" | "refused" | "dropped">}
 */
export async function tryToOpen(label, load, remedies) {
  const mine = {};
  latestAttempt = mine;
  setPythonTask(label);
  showMessage(null);
  const wanted = () => latestAttempt === mine && pythonTask.peek() !== null;
  try {
    const opened = await load();
    if (!wanted()) return "dropped";
    batch(() => {
      openWork(opened.work, opened.reply);
      setPythonTask(null);
    });
    return "opened";
  } catch (caught) {
    if (!wanted()) return "dropped";
    setPythonTask(null);
    if (!(caught instanceof Refused)) {
      askForReload();
      throw caught;
    }
    const { refusal } = caught;
    showMessage({
      text: refusal.cause,
      remedy: refusal.remedy,
      warning: true,
      actions: remedies?.(refusal),
    });
    return "refused";
  }
}

/** @returns {Promise<void>} Resolves once Python runs, however many retries that takes. */
function pythonReady() {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (engineStatus.value.stage !== "ready") return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
async function read(id, name) {
  await pythonReady();
  return readSource(id).catch((caught) => {
    const { stage, text, remedy } = engineStatus.peek();
    if (caught.name !== "AbortError" && remedy !== "reload") restartPython();
    const advice = "It may have been moved, or memory may have run out. Try again.";
    return {
      error: { cause: `${name} was not read.`, remedy: stage === "failed" ? text : advice },
    };
  });
}

/**
 * Have Python read a table.
 * @param {Blob} blob
 * @param {string} name
 * @param {ReadingOptions} options
 * @param {Partial<Document>} [parts] The rest of the document.
 * @returns {Promise<Opened>}
 */
export async function readTable(blob, name, options, parts) {
  const id = addSource(blob, options);
  const answer = await read(id, name);
  if (answer.error) {
    removeSource(id);
    throw new Refused(answer.error);
  }
  const { model } = answer;
  const table = /** @type {Document["table"]} */ (answer.table);
  const reading = /** @type {Origin["reading"]} */ (answer.reading);
  const document = newDocument({ view: { tab: doc.peek().view.tab }, model, ...parts, table });
  return { work: { document, origin: { id, name, options, reading } } };
}

/**
 * Buttons for a file that was refused: its two readings if it has two, and all the options.
 * @param {(options: ReadingOptions) => void} reopen
 * @param {string} name
 * @param {ReadingOptions} options
 * @param {import("../document/types.js").Refusal} refusal
 */
export const readingChoices = (reopen, name, options, { choices = [] }) => [
  ...choices.map((choice) => ({
    label: choice.label,
    run: () => reopen({ ...options, ...choice.options }),
  })),
  { label: "Reading options…", run: () => showReadingDialog({ name, options, reopen }) },
];

/**
 * Open a table or a document.
 * @param {Blob} blob
 * @param {string} name
 * @param {ReadingOptions} [options]
 * @param {Partial<Document>} [parts]
 */
export async function openFile(blob, name, options = {}, parts = {}) {
  const isDocument = /\.json$/i.test(name);
  const load = async () => {
    checkSize(blob.size);
    if (!isDocument) return readTable(blob, name, options, parts);
    return { work: await (await import("./document-file.js")).readDocumentFile(blob) };
  };
  /** @param {ReadingOptions} chosen */
  const reopen = (chosen) => openFile(blob, name, chosen, parts);
  const hasOptions = !isDocument && blob.size <= FILE_BYTES;
  const outcome = await tryToOpen(`Reading ${name}`, load, (refusal) =>
    hasOptions ? readingChoices(reopen, name, options, refusal) : [],
  );
  if (outcome === "opened") announce(`Opened ${name}.`);
}

/** @param {string} text */
export function openText(text) {
  openFile(new Blob([text]), "Pasted text");
}

/** Offer to read the open table's file in another way. */
export function changeReading() {
  const { origin, document } = work.peek();
  const blob = origin && sources.get(origin.id)?.blob;
  if (!blob)
    return showMessage({ text: "The file is no longer at hand.", remedy: "Open it again." });
  const { title, instructions } = document;
  /** @param {ReadingOptions} options */
  const reopen = (options) => openFile(blob, origin.name, options, { title, instructions });
  showReadingDialog({ ...origin, reopen });
}

export function openBlank() {
  const columns = [{ name: "x" }, { name: "y" }];
  showMessage(null);
  openWork({ document: newDocument({ table: { columns, rows: [] }, model: "y ~ x" }) });
  /** @type {HTMLElement | null} */ (document.querySelector(".sheet"))?.focus();
}
