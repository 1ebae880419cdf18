// Downloads the runtime and starts it in the worker.
import {
  assetUrl,
  DownloadError,
  explainFailedImport,
  fetchAsset,
  fetchAssetNow,
} from "./assets.js";
import { boot } from "./boot.js";

/** The share of the progress bar that the download takes. */
const DOWNLOAD_SHARE = 0.9;
/** A host that compresses the wasm sends about this share of its bytes. */
const WASM_COMPRESSION_RATIO = 0.37;
/** A download starts this many bytes before those ahead of it end, to keep the link busy. */
const OVERLAP_BYTES = 100_000;
/** A pack fetched during an import is given up after this many milliseconds. */
const PACK_TIMEOUT_MS = 120_000;
/** The `wbits` by which zlib expects a gzip header. */
const GZIP_WINDOW = 31;

/** @returns {Promise<never>} For a failure that is reported elsewhere, and that ends the worker. */
const stayPending = () => new Promise(() => {});

/**
 * Pyodide fetches its wasm and standard library itself, late and by fixed names. This answers
 * those requests in the network's place.
 * @param {Record<string, () => Promise<Response>>} answers by address
 */
function interceptFetches(answers) {
  const fetchFromNetwork = self.fetch.bind(self);
  self.fetch = (url, options) => answers[String(url)]?.() ?? fetchFromNetwork(url, options);
}

/**
 * Compiling while downloading needs the right type, which some hosts do not send.
 * @param {Response} response
 */
function typedAsWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/**
 * Downloads in the order of need, so that each part can start while the next arrives.
 * The page has usually put the `python` pack in the browser's cache by the time it is asked for.
 * @param {(fraction: number) => void} report
 * @param {(error: unknown) => void} fail
 */
function startDownloads(report, fail) {
  const { python, answer, normaleq } = RUNTIME.packs;
  const wasmBytes = RUNTIME.wasm.bytes * WASM_COMPRESSION_RATIO;
  const total = wasmBytes + python.bytes + answer.bytes + normaleq.bytes;
  let received = 0;
  /** @type {{ahead: number, begin: (value?: unknown) => void}[]} */
  const queue = [];
  /** @param {number} ahead bytes that come first */
  const turn = (ahead) => new Promise((begin) => queue.push({ ahead, begin }));

  /**
   * @param {Download} download
   * @param {number} [weight] bytes sent for each byte that arrives
   */
  async function watch({ file }, weight = 1) {
    const response = await fetchAsset(file);
    const counter = new WritableStream({
      write(chunk) {
        received += chunk.length * weight;
        while (queue.length && received > queue[0].ahead - OVERLAP_BYTES) queue.shift()?.begin();
        report(received / total);
      },
    });
    const { body } = response.clone();
    body?.pipeTo(counter).catch(() => fail(new DownloadError(0)));
    return response;
  }

  /** @param {Download} download */
  async function bytes(download) {
    const { body } = await watch(download);
    const inflated = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return inflated.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(new DownloadError(0)),
    );
  }

  const wasm = watch(RUNTIME.wasm, WASM_COMPRESSION_RATIO).then(typedAsWasm);
  /** @type {Record<string, Promise<Uint8Array>>} */
  const packs = {
    python: turn(wasmBytes).then(() => bytes(python)),
    answer: turn(wasmBytes + python.bytes).then(() => bytes(answer)),
  };
  // It would take bandwidth from NumPy, which is needed sooner.
  packs.normaleq = packs.answer.then(() => bytes(normaleq));
  for (const started of [wasm, ...Object.values(packs)]) started.catch(fail);
  return { wasm, packs };
}

/**
 * @param {(fraction: number, text: string) => void} report
 * @param {(error: unknown) => void} fail called with a failure that Pyodide or Python would swallow
 * @param {(error: DownloadError) => void} miss called when a pack that is fetched on demand fails,
 *   which fails the import but leaves Python running
 */
export async function load(report, fail, miss) {
  let shown = 0;
  const { wasm, packs } = startDownloads((fraction) => {
    if (fraction < shown + 0.01) return;
    shown = fraction;
    report(DOWNLOAD_SHARE * fraction, "Downloading Python");
  }, fail);
  const glue = import("pyodide/pyodide.asm.mjs");
  glue.catch(async () => fail(await explainFailedImport(RUNTIME.wasm.file, "retry")));

  interceptFetches({
    [assetUrl("pyodide.asm.wasm")]: () => wasm,
    [assetUrl("python_stdlib.zip")]: async () => new Response(""),
  });
  /** @type {Set<string>} */
  const damaged = new Set();
  const pyodide = await boot(RUNTIME, {
    pack: (name) => packs[name].catch(stayPending),
    packNow(name) {
      // A new address gets past a damaged copy in the cache.
      const file = RUNTIME.packs[name].file + (damaged.has(name) ? `?${Date.now()}` : "");
      try {
        return gunzip(fetchAssetNow(file, PACK_TIMEOUT_MS));
      } catch (error) {
        if (!(error instanceof DownloadError)) damaged.add(name);
        // What cannot be unpacked was cut short, or is a network's sign-in page.
        miss(error instanceof DownloadError ? error : new DownloadError(0));
        throw error;
      }
    },
    options: {
      indexURL: assetUrl("./"),
      packageBaseUrl: assetUrl("./"),
      createPyodideModule: async (settings) => (await glue.catch(stayPending)).default(settings),
    },
  });

  /**
   * The browser's own decompression cannot be waited for during an import, so Python's is used.
   * @param {Uint8Array} compressed
   * @returns {Uint8Array}
   */
  function gunzip(compressed) {
    const input = pyodide.toPy(compressed);
    let output;
    try {
      output = pyodide.pyimport("zlib").decompress(input, GZIP_WINDOW);
      return output.toJs();
    } finally {
      input.destroy();
      output?.destroy();
    }
  }

  report(DOWNLOAD_SHARE, "Starting NumPy");
  return pyodide;
}
