/** The shapes that the page keeps and that Python sends. */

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

/** @typedef {{model: string, weights: string | null, baselines: Record<string, string>}} Model */

/** @typedef {Record<string, string | number | boolean | null | undefined>} View */

/**
 * What is saved in a link, a draft or an undo step. Row numbers start at 1.
 * @typedef {object} Document
 * @property {1} format
 * @property {string} title
 * @property {string} instructions
 * @property {Table} table
 * @property {string} model A formula, or "" for the default model.
 * @property {string | null} weights
 * @property {Record<string, string>} baselines
 * @property {number} level
 * @property {number[]} excluded
 * @property {Record<string, string>[]} predictions
 * @property {Model[]} pinned
 * @property {View} view
 * @property {any} lesson
 * @property {any} practice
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
 * @typedef {object} Refusal
 * @property {string} cause
 * @property {string} [remedy]
 * @property {[number, number] | null} [span]
 * @property {{label: string, options: ReadingOptions}[]} [choices]
 */

/**
 * @typedef {object} Reply
 * @property {{name: string, kind: string, unit: string, quoted: string, levels?: string[]}[]} columns
 * @property {[number, number][]} bad Row number and column index of each unreadable cell.
 * @property {any} [controls]
 * @property {any} [report]
 * @property {Record<string, any>} [views]
 * @property {Refusal} [error]
 */

export {};
