/** Putting another table or document in place of the open one. */

import { batch } from "@preact/signals";
import { h } from "preact";
import { newDocument } from "../document/new-document.js";
import { Refused, refused } from "../document/refusal.js";
import { DownloadError } from "../runtime/assets.js";
import { restartPython } from "../runtime/engine.js";
import { doc } from "../state/document.js";
import { engineStatus, pythonReady, startTask } from "../state/engine.js";
import { announce, message, showDialog, showMessage } from "../state/messages.js";
import { pastedText, setPastedText } from "../state/paste.js";
import { openWork } from "../state/reply.js";
import { addSource, readSource, removeSource, textBlob } from "../state/sources.js";
import { lazy, showLoadFailure } from "../ui/lazy.jsx";

/** @import {Document, ReadingOptions, Work} from "../document/types.js" */

const FILE_BYTES = 250_000_000;

const ReadingDialog = lazy(() => import("./ReadingDialog.jsx"));

const PasteDialog = lazy(() => import("./PasteDialog.jsx"));

/** @param {import("./ReadingDialog.jsx").Props} props */
export const showReadingDialog = (props) => showDialog(h(ReadingDialog, props));
export const showPasteDialog = () => showDialog(h(PasteDialog, { onOpen: openText }));

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= FILE_BYTES) return;
  throw refused(
    `The file is ${Math.ceil(bytes / 1e6)} MB, and the limit is ${FILE_BYTES / 1e6} MB.`,
    "Keep only the rows and columns that you need, and open it again.",
  );
}

/** @typedef {{work: Work, reply?: import("../document/calls.js").Reply}} Opened */

/** @type {ReturnType<typeof startTask> | undefined} */
let latestAttempt;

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
  const earlier = latestAttempt;
  const task = startTask(label);
  latestAttempt = task;
  earlier?.end();
  showMessage(null);
  try {
    const opened = await load();
    if (!task.isWanted()) return "dropped";
    batch(() => {
      openWork(opened.work, opened.reply);
      task.end();
    });
    return "opened";
  } catch (caught) {
    if (!task.isWanted()) return "dropped";
    task.end();
    if (!(caught instanceof Refused)) {
      showLoadFailure(caught, () => tryToOpen(label, load, remedies));
      return "refused";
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

/**
 * @param {string} id
 * @param {string} name
 */
async function read(id, name) {
  await pythonReady();
  return readSource(id).catch((caught) => {
    if (caught instanceof DownloadError) {
      removeSource(id);
      throw caught;
    }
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
  const { model, table, reading } = answer;
  // A link or a document file must read the same for people of any language.
  const encoding = reading.options.encoding ?? options.encoding;
  const used = { skip_subtotals: false, ...options, encoding };
  addSource(blob, used, id);
  const names = table.columns.map((column) => column.name);
  const document = newDocument({ view: { tab: doc.peek().view.tab }, model, ...parts, table });
  return { work: { document, origin: { id, name, options: used, reading, names, model } } };
}

/**
 * The options after a choice. Another sheet starts afresh.
 * @param {ReadingOptions} options
 * @param {ReadingOptions} chosen
 * @returns {ReadingOptions}
 */
export const withChoice = (options, chosen) =>
  chosen.sheet ? chosen : { ...options, ...chosen, types: { ...options.types, ...chosen.types } };

/**
 * Buttons for a file that was refused: each way to read it, and all the options.
 * @param {(options: ReadingOptions) => void} reopen
 * @param {string} name
 * @param {ReadingOptions} options
 * @param {import("../document/types.js").Refusal} refusal
 */
export const readingChoices = (reopen, name, options, { choices = [] }) => [
  ...choices.map((choice) => ({
    label: choice.label,
    run: () => reopen(withChoice(options, choice.options)),
  })),
  { label: "Reading options…", run: () => showReadingDialog({ name, options, reopen }) },
];

/**
 * Whether a file is one of our documents. JSON that is an array holds a table's records.
 * @param {Blob} blob
 * @param {string} name
 */
export const isDocumentFile = async (blob, name) =>
  /\.json$/i.test(name) && !(await blob.slice(0, 1000).text()).trim().startsWith("[");

/**
 * Open a table or a document.
 * @param {Blob} blob
 * @param {string} name
 * @param {object} [how]
 * @param {ReadingOptions} [how.options]
 * @param {(fresh: Document) => Document} [how.adapt] Changes a table's document before it opens.
 * @param {{label: string, run: () => void}[]} [how.remedies] Further buttons for a refusal.
 * @param {() => void} [how.onOpen]
 */
export async function openFile(blob, name, how = {}) {
  const { options = {}, adapt = (fresh) => fresh, remedies = [], onOpen } = how;
  let isTable = false;
  const load = async () => {
    checkSize(blob.size);
    if (await isDocumentFile(blob, name)) {
      return { work: await (await import("./document-file.js")).readDocumentFile(blob) };
    }
    isTable = true;
    const { work } = await readTable(blob, name, options);
    return { work: { ...work, document: adapt(work.document) } };
  };
  /** @param {ReadingOptions} chosen */
  const reopen = (chosen) => openFile(blob, name, { ...how, options: chosen });
  const outcome = await tryToOpen(`Reading ${name}`, load, (refusal) =>
    isTable ? [...readingChoices(reopen, name, options, refusal), ...remedies] : [],
  );
  if (outcome !== "opened") return;
  announce(`Opened ${name}.`);
  onOpen?.();
}

/**
 * Open pasted text. Until it opens, it is kept in the dialog for pasting.
 * @param {string} text
 */
export function openText(text) {
  setPastedText(text);
  openFile(textBlob(text), "Pasted text", {
    remedies: [{ label: "Edit the text…", run: showPasteDialog }],
    onOpen: () => pastedText.peek() === text && setPastedText(""),
  });
}

/**
 * Open the first of some files, and offer the others.
 * @param {File[]} files
 */
export async function openFirst([first, ...others]) {
  await openFile(first, first.name);
  if (!others.length) return;
  const told = message.peek();
  const actions = others.slice(0, 8).map((file) => ({
    label: `Open ${file.name}`,
    run: () => openFirst([file, first, ...others.filter((other) => other !== file)]),
  }));
  showMessage({
    ...told,
    text: `Only one file opens at a time, so ${first.name} was read. ${told?.text ?? ""}`,
    actions: [...(told?.actions ?? []), ...actions],
  });
}

export function openBlank() {
  const columns = [{ name: "x" }, { name: "y" }];
  showMessage(null);
  openWork({ document: newDocument({ table: { columns, rows: [] }, model: "y ~ x" }) });
  /** @type {HTMLElement | null} */ (document.querySelector(".sheet"))?.focus();
}
