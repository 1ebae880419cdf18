/**
 * The types of the page's calls to Python, put together from those in `python.d.ts`.
 * `build.py test --only types` writes that file from the Python declarations.
 */

/** @import {Calls, FailedCall, FitReply, FitRequest, Refusal, Views} from "../python.js" */

/** @typedef {keyof Calls} Method */
/** @typedef {keyof Views} ViewName */
/** @typedef {{[Name in ViewName]?: Views[Name]["options"]}} WantedViews */

/**
 * The reply to a fit, with the data of each view that was asked for.
 * @typedef {Omit<FitReply, "views"> & {views?: {[Name in ViewName]?: Views[Name]["data"]}}} Reply
 */

/**
 * @template {Method} M
 * @typedef {M extends "fit" ? FitRequest & {views?: WantedViews} : Calls[M]["request"]} Request
 */

/**
 * @template {Method} M
 * @typedef {Omit<M extends "fit" ? Reply : Calls[M]["reply"], "error">} Result
 */

/**
 * A call's result, or an error with as much of the result as there is.
 * @template {Method} M
 * @template Failure
 * @typedef {(Result<M> & {error?: undefined}) | (Partial<Result<M>> & {error: Failure})} Answer
 */

/**
 * The error that Python may answer with. Only a call that reads a large table can miss it.
 * @template {Method} M
 * @typedef {M extends "fit" | "rows" ? FailedCall["error"] : Refusal} PythonError
 */

export {};
