/** The shapes that the page keeps. The parts that Python reads take their types from Python. */

/** @import * as Python from "../python.js" */

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {"number" | "date" | "text"} [type] Absent if Python is to infer it from the cells.
 * @property {string} [unit]
 * @property {number} [base] Its index in the large source.
 */

/** @typedef {{from: number, to: number}} Run Rows [from, to) of the large source. */

/**
 * @typedef {object} Table
 * @property {Column[]} columns
 * @property {(string[] | Run)[]} rows
 * @property {string} [source] The id of a large file, whose rows stay in the worker.
 * @property {string} [decimal]
 * @property {string} [dates]
 */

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
 * @property {Table} table
 * @property {Model[]} pinned
 * @property {View} view
 * @property {Record<string, unknown> | null} lesson
 * @property {Record<string, unknown> | null} practice
 */

/**
 * @typedef {object} ReadingOptions
 * @property {string | null} [separator]
 * @property {string | null} [decimal]
 * @property {number | null} [header]
 * @property {string | null} [orientation]
 * @property {string | null} [dates]
 * @property {string | null} [sheet]
 * @property {Record<string, string> | null} [types]
 */

/**
 * The file that a table came from, and how it was read.
 * @typedef {object} Origin
 * @property {string} id
 * @property {string} name
 * @property {ReadingOptions} options What the user chose.
 * @property {{description: string, notes: string[], options: ReadingOptions, sheets: string[]}} reading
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
