// The worker: holds one `normaleq.session.Session` and answers the page's calls, in order.
import { expose } from "comlink";
import { DownloadError, fetchAssetBytes } from "./assets.js";
import { load } from "./load.js";
import { createQueue } from "./queue.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {typeof calls} Calls */

const CRASHED = "Python stopped unexpectedly. Try again.";
/** Live objects made between collections. A small fit makes a few thousand, and frees them itself. */
const COLLECT_AFTER = 20_000;
const WARM_UP_FITS = 30;
const SMALL_REQUEST = 6_000;
const IDLE_MS = 100;
const PROGRESS_MS = 150;

/** @param {import("./engine.js").EngineEvent} event */
const post = (event) => postMessage(event);

let progressPostedAt = 0;

/** @param {number} progress Each report of it redraws the page, so they are spaced out. */
function postProgress(progress) {
  if (performance.now() - progressPostedAt < PROGRESS_MS) return;
  progressPostedAt = performance.now();
  post({ progress });
}

/** @param {unknown} error */
function fail(error) {
  const known = error instanceof DownloadError;
  if (!known) console.error(error);
  const { message: text, remedy } = known ? error : { message: CRASHED, remedy: undefined };
  post({ status: { stage: "failed", fraction: 0, text, remedy: remedy ?? "retry" } });
}

/** @type {DownloadError | undefined} Why a pack or a wheel did not arrive during this call. */
let missed;

/** @param {DownloadError} error */
function miss(error) {
  missed = error;
}

async function startSession() {
  const pyodide = await load(
    (fraction, text) => post({ status: { stage: "loading", fraction, text } }),
    fail,
    miss,
  );
  Object.assign(self, { pyodide }); // For the developer tools' console, tests and the benchmark.
  // Modules are never freed, so the garbage collector is off while they load, and then skips them.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const session = pyodide.pyimport("normaleq.session.Session")(postProgress);
  gc.freeze();
  gc.set_threshold(COLLECT_AFTER);
  gc.enable();
  post({ status: { stage: "ready", fraction: 1, text: "Python is ready" } });
  return { pyodide, session };
}

/**
 * Streams a file into a Python `bytes`, so that only one copy of it is ever held.
 * @param {Pyodide} pyodide
 * @param {Blob} blob
 */
async function toBytes(pyodide, blob) {
  const bytes = pyodide.runPython(`bytes(${blob.size})`);
  const buffer = bytes.getBuffer("u8");
  try {
    const reader = blob.stream().getReader();
    for (let offset = 0; ; ) {
      const { value } = await reader.read();
      if (!value) return bytes;
      buffer.data.set(value, offset);
      offset += value.length;
    }
  } catch (error) {
    bytes.destroy();
    throw error;
  } finally {
    buffer.release();
  }
}

/**
 * Installs the wheel that holds the module an error misses, and says whether there was one.
 * @param {Pyodide} pyodide
 * @param {any} error
 */
async function installMissing(pyodide, error) {
  if (error.type !== "ModuleNotFoundError") return false;
  const wheel = RUNTIME.wheels[pyodide.runPython("import sys; sys.last_exc.name")];
  if (!wheel) return false;
  const download = fetchAssetBytes(wheel);
  download.catch(() => {}); // It is awaited below, unless micropip fails first.
  const micropip = pyodide.pyimport("micropip");
  pyodide.FS.writeFile(`/tmp/${wheel}`, new Uint8Array(await download));
  await micropip.install.callKwargs(`emfs:/tmp/${wheel}`, { deps: false });
  return true;
}

const started = startSession();
started.catch(fail);

/**
 * @param {string} method
 * @param {string} request JSON
 * @param {Blob} [blob]
 * @returns {Promise<string>} JSON
 */
async function answer(method, request, blob) {
  const { pyodide, session } = await started;
  const data = blob ? await toBytes(pyodide, blob) : undefined;
  try {
    try {
      return session.call(method, request, data);
    } catch (error) {
      if (!(await installMissing(pyodide, error))) throw error;
      return session.call(method, request, data);
    }
  } catch (/** @type {any} */ error) {
    if (error.pyodide_fatal_error) fail(error);
    throw error;
  } finally {
    data?.destroy();
  }
}

/**
 * The answer or, if a part of Python did not arrive, the status of that download. Python may have
 * taken the failed import for a fault of the data, so whatever it answered then is dropped.
 * @type {typeof answer}
 */
async function answerUnlessMissed(...args) {
  missed = undefined;
  try {
    const reply = await answer(...args);
    if (!missed) return reply;
  } catch (error) {
    if (error instanceof DownloadError) miss(error);
    if (!missed) throw error;
  }
  return JSON.stringify({ failed_download: /** @type {DownloadError} */ (missed).status });
}

let warmUpsLeft = WARM_UP_FITS;

/**
 * The browser optimises only code that has run often. Repeating a small fit while there is
 * nothing else to do gets that done before the first drag, whose start would stutter otherwise.
 * @param {string} request
 * @param {Promise<unknown>} last The latest call. A newer one ends the warm-up.
 */
async function warmUp(request, last) {
  const { pyodide } = await started;
  while (warmUpsLeft > 0 && request.length < SMALL_REQUEST) {
    await new Promise((resolve) => setTimeout(resolve, warmUpsLeft < WARM_UP_FITS ? 0 : IDLE_MS));
    if (lastCall !== last || missed) return;
    warmUpsLeft--;
    const scratch = pyodide.pyimport("normaleq.session.Session")();
    scratch.call("fit", request);
    scratch.destroy();
  }
}

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** Python must not run while a file streams into its memory, which may move. */
const inTurn = createQueue();

const prepared = new Set();

const calls = {
  /** @type {typeof answer} */
  call(...args) {
    const reply = inTurn(() => answerUnlessMissed(...args));
    const done = reply.catch(() => {});
    lastCall = done;
    if (args[0] === "fit") reply.then(() => warmUp(args[1], done)).catch(() => {});
    return reply;
  },

  /**
   * Puts a pack in place before it is needed. The download is in the background, so fits go on.
   * @param {import("../python.js").PrepareRequest["part"]} part
   */
  async prepare(part) {
    if (prepared.has(part)) return;
    await fetchAssetBytes(RUNTIME.packs[part].file);
    prepared.add(part);
    await inTurn(() => answer("prepare", JSON.stringify({ part })));
  },
};
expose(calls);
