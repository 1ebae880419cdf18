/** Putting another table or document in place of the open one. */

import { h } from "preact";
import { newDocument } from "../document/new-document.js";
import { Refused, refused } from "../document/refusal.js";
import { DownloadError } from "../runtime/assets.js";
import { restartPython } from "../runtime/engine.js";
import { clearDialogText, dialogText } from "../state/dialog-text.js";
import { doc, setTyping } from "../state/document.js";
import { engineStatus, pythonReady } from "../state/engine.js";
import { announce, message, showDialog, showMessage } from "../state/messages.js";
import { openWork } from "../state/reply.js";
import { addSource, readSource, removeSource, textBlob } from "../state/sources.js";
import { replaceUndoably } from "../ui/edit-message.js";
import { lazy } from "../ui/lazy.jsx";
import { tryToOpen } from "./attempt.js";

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

/**
 * Put a table or a document in place of the open work, which stays one Undo away.
 * @param {Work} work
 */
export function openInPlace(work) {
  showMessage(null);
  replaceUndoably(() => openWork(work));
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
 * @returns {Promise<Opened>}
 */
export async function readTable(blob, name, options) {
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
  const document = newDocument({ view: { tab: doc.peek().view.tab }, model, table });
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
 * @param {() => void} [how.onOpen] Called once it has been read, just before it is shown.
 */
export async function openFile(blob, name, how = {}) {
  const { options = {}, adapt = (fresh) => fresh, remedies = [], onOpen } = how;
  let isTable = false;
  const load = async () => {
    checkSize(blob.size);
    isTable = !(await isDocumentFile(blob, name));
    const work = isTable
      ? (await readTable(blob, name, options)).work
      : await (await import("./document-file.js")).readDocumentFile(blob);
    return () => {
      onOpen?.();
      openInPlace(isTable ? { ...work, document: adapt(work.document) } : work);
      announce(`Opened ${name}.`);
    };
  };
  /** @param {ReadingOptions} chosen */
  const reopen = (chosen) => openFile(blob, name, { ...how, options: chosen });
  await tryToOpen(
    `Reading ${name}`,
    load,
    () => reopen(options),
    (refusal) => (isTable ? [...readingChoices(reopen, name, options, refusal), ...remedies] : []),
  );
}

/**
 * Open pasted text. Until it opens it is kept in the dialog for pasting, unless that holds other text.
 * @param {string} text
 */
export function openText(text) {
  if (!dialogText("paste")) setTyping({ paste: text });
  const edit = () => {
    setTyping({ paste: text });
    showPasteDialog();
  };
  openFile(textBlob(text), "Pasted text", {
    remedies: [{ label: "Edit the text…", run: edit }],
    onOpen: () => dialogText("paste") === text && clearDialogText("paste"),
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
  openInPlace({ document: newDocument({ table: { columns, rows: [] }, model: "y = c1*x + c2" }) });
  /** @type {HTMLElement | null} */ (document.querySelector(".sheet"))?.focus();
}
