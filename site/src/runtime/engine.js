// The page's handle on Python: starts the worker, passes calls to it, and says how it is doing.
import { wrap } from "comlink";
import { assetUrl, DownloadError, explainFailedImport } from "./assets.js";

/** @import {Answer, Method, PythonError, Request} from "../document/calls.js" */

/**
 * @typedef {object} Status
 * @property {"idle" | "loading" | "ready" | "failed"} stage
 * @property {number} fraction of the loading that is done
 * @property {string} text
 * @property {"retry" | "reload"} [remedy] what to offer after a failure, if anything can help
 */

/** @typedef {{status: Status} | {progress: number | null}} EngineEvent */

/** Loading is given up after this long without progress. */
const LOAD_TIMEOUT_MS = 30_000;
const HUNG = "Python is taking too long to load. Check your connection, then try again.";
const NO_WASM =
  "This browser has WebAssembly turned off or lacks it, so nothing can be recalculated. " +
  "Turn it on, or use a current Chrome, Edge, Firefox or Safari.";

/** @type {Promise<import("comlink").Remote<import("./worker.js").Calls>> | null} */
let python = null;
let workerLifetime = new AbortController();

/** @type {(event: EngineEvent) => void} */
let emit = () => {};

/**
 * Sets the one function that is told of Python's status and of a call's progress.
 * @param {typeof emit} listener
 */
export function listenToPython(listener) {
  emit = listener;
}

/** Starts loading Python, unless that has begun. A frame waits until it comes into view. */
export function startPython() {
  const { signal: ended } = workerLifetime;
  python ??= whenInView().then(() => launch(ended));
  python.catch(() => {}); // The listener has been told of the failure.
}

/**
 * Calls a method of `normaleq.session.Session`; calls run in order. Rejects if the worker fails
 * or is restarted first, and in the second case the error's name is "AbortError". Rejects with a
 * `DownloadError` if a part of Python did not arrive; Python then runs on, and a new call may succeed.
 * @template {Method} M
 * @param {M} method
 * @param {Request<M>} args
 * @param {Blob} [blob]
 * @returns {Promise<Answer<M, PythonError<M>>>}
 */
export function callPython(method, args, blob) {
  startPython();
  const { signal: ended } = workerLifetime;
  const request = JSON.stringify(args);
  return new Promise((resolve, reject) => {
    ended.throwIfAborted();
    const abandon = () => reject(ended.reason);
    ended.addEventListener("abort", abandon);
    python
      ?.then((remote) => remote.call(method, request, blob))
      .then(JSON.parse)
      .then((answer) => {
        if ("failed_download" in answer) throw new DownloadError(answer.failed_download);
        return answer;
      })
      .finally(() => {
        ended.removeEventListener("abort", abandon);
        if (!ended.aborted) emit({ progress: null });
      })
      .then(resolve, reject);
  });
}

/**
 * Has Python load the other panels' code, or the detector of a file's encoding, ahead of need.
 * A failure is reported only when the part is needed.
 * @param {import("../python.js").PrepareRequest["part"]} part
 */
export function preparePython(part) {
  python?.then((remote) => remote.prepare(part)).catch(() => {});
}

/** Ends the worker, with whatever it is doing and holding, and starts a new one. */
export function restartPython() {
  workerLifetime.abort();
  workerLifetime = new AbortController();
  python = null;
  emit({ progress: null });
  emit({ status: { stage: "loading", fraction: 0, text: "Restarting Python" } });
  startPython();
}

/** @returns {Promise<void>} */
function whenInView() {
  if (window.parent === window) return Promise.resolve();
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}

/**
 * A worker made from a one-line script inherits the page's content security policy, which one
 * made from its own address would not. A sandboxed frame can start only the `data:` kind.
 */
function createWorker() {
  const script = `import ${JSON.stringify(assetUrl(WORKER_FILE))};`;
  const url =
    window.origin === "null"
      ? `data:text/javascript,${encodeURIComponent(script)}`
      : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(url, { type: "module" });
}

/** @param {AbortSignal} ended */
function launch(ended) {
  ended.throwIfAborted();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;

  /** @param {Status} next */
  function report(next) {
    if (ended.aborted) return;
    clearTimeout(watchdog);
    if (next.stage === "loading") watchdog = setTimeout(() => fail(HUNG, "retry"), LOAD_TIMEOUT_MS);
    if (next.stage === "failed") {
      workerLifetime.abort(new Error(next.text));
      emit({ progress: null });
    }
    emit({ status: next });
  }

  /**
   * @param {string} text
   * @param {Status["remedy"]} [remedy]
   */
  function fail(text, remedy) {
    report({ stage: "failed", fraction: 0, text, remedy });
  }

  if (typeof WebAssembly === "undefined") {
    fail(NO_WASM);
    throw ended.reason;
  }
  const worker = createWorker();
  ended.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("message", (/** @type {MessageEvent<EngineEvent>} */ { data }) => {
    if ("status" in data) report(data.status);
    else if ("progress" in data && !ended.aborted) emit(data);
  });
  worker.addEventListener("error", async () => {
    const { message, remedy } = await explainFailedImport(WORKER_FILE, "retry");
    fail(message, remedy);
  });
  report({ stage: "loading", fraction: 0, text: "Downloading Python" });
  return /** @type {import("comlink").Remote<import("./worker.js").Calls>} */ (wrap(worker));
}
