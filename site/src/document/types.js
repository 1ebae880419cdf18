/** The shapes that the page keeps. The parts that Python reads take their types from Python. */

/** @import * as Python from "../python.js" */

/** @typedef {Python.ColumnSettings} Column */
/** @typedef {Python.SourceRows} Run Rows [from, to) of the large source. */
/** @typedef {Python.Sheet} Table */
/** @typedef {Python.ReadingOptions} ReadingOptions */

/** @typedef {Required<Python.ModelChoice>} Model */

/** @typedef {`answer.${number}.${number}`} AnswerName A lesson's page and block. */
/** @typedef {`typed.${AnswerName}`} UncheckedName What has been typed there since the last check. */

/**
 * The switches: those that Python reads, the page's own, and the answers typed into a lesson.
 * @typedef {Python.Settings
 *   & {[Key in "tab" | "squares" | AnswerName | UncheckedName | `shown.${AnswerName}`]?: Python.Settings["own"]}} View
 */

/**
 * What is saved in a link, a draft or an undo step. Row numbers start at 1.
 * @typedef {Required<Omit<Python.Document, keyof PageParts>> & PageParts} Document
 */

/**
 * The parts of a document of which the page knows more than Python does.
 * @typedef {object} PageParts
 * @property {1} format
 * @property {number[]} [included]
 * @property {Model[]} pinned
 * @property {View} view
 * @property {Record<string, unknown> | null} lesson
 * @property {Record<string, unknown> | null} practice
 * @property {Record<string, unknown>} [working] What `practice` held when it was left.
 */

/**
 * The file that a table came from, and how it was read.
 * @typedef {object} Origin
 * @property {string} id
 * @property {string} name
 * @property {ReadingOptions} options What the user chose.
 * @property {Python.HowRead} reading
 * @property {string[]} names Of its columns, each of which has its index here as its `base`.
 * @property {string} model The formula that it opened with.
 */

/**
 * @typedef {object} Work
 * @property {Document} document
 * @property {Origin} [origin]
 * @property {string} [credit]
 */

/**
 * One piece of work: what a link, a file or a paste opened, with all that was then done to it.
 * @typedef {object} Draft
 * @property {string} id Random, and the same on every visit.
 * @property {string} link The fragment of the address at which it was opened.
 * @property {Work} work
 * @property {Document} [original] What the link opened, unless the draft began as a file or a paste.
 * @property {boolean} hasWork Whether any change to it was work, even if undone.
 * @property {Typing} typing
 * @property {Step[]} past
 * @property {Step[]} future
 */

/**
 * Where undo or redo leads: to another draft, or to another state of the document. Of that state's
 * view only `viewKeys` come back, which are those that the step changed.
 * @typedef {{draft: string} | {document: Document, viewKeys: string[]}} Step
 */

/** @typedef {"embed" | `${"unit" | "reading"} of ${string}`} ChoicesField Its text is JSON. */
/** @typedef {"paste" | "A" | "b" | "hostedPath" | ChoicesField} DialogField */

/**
 * Text that has not yet reached the document.
 * @typedef {{[Name in DialogField]?: string}
 *   & {cell?: {row: number, column: number, text: string}}} Typing
 */

/**
 * Why input cannot be used. One that the page makes may have only a cause.
 * @typedef {Pick<Python.Refusal, "cause"> & Partial<Python.Refusal>} Refusal
 */

export {};
