/** The shapes that the page keeps. The parts that Python reads take their types from Python. */

/** @import * as Python from "../python.js" */

/** @typedef {Python.ColumnSettings} Column */
/** @typedef {Python.SourceRows} Run Rows [from, to) of the large source. */
/** @typedef {Python.Sheet} Table */
/** @typedef {Python.ReadingOptions} ReadingOptions */

/** @typedef {Required<Python.ModelChoice>} Model */

/** @typedef {`answer.${number}.${number}`} AnswerName A lesson's page and block. */

/**
 * The switches: those that Python reads, the page's own, and the answers typed into a lesson.
 * @typedef {Python.Settings
 *   & {[Key in "tab" | "squares" | AnswerName]?: Python.Settings["own"]}} View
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
 * Why input cannot be used. One that the page makes may have only a cause.
 * @typedef {Pick<Python.Refusal, "cause"> & Partial<Python.Refusal>} Refusal
 */

export {};
