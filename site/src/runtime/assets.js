// Fetching the site's own files, and telling a redeployed site from a lost connection.

const OK = 200;
const NOT_FOUND = 404;
/** Not every return of the network fires `online`, so what is missing is also asked for this often. */
const RETRY_MS = 5000;

/** @param {string} file */
export const assetUrl = (file) => new URL(file, import.meta.url).href;

/**
 * Why a file did not arrive.
 * @param {number} status the server's answer, or 0 without one
 */
function describe(status) {
  const failed = "A part of this page could not be downloaded";
  if (status === NOT_FOUND) return "This site has been updated since the page was opened.";
  if (status === OK) return `${failed}, and this browser will try again only after a reload.`;
  if (status) return `${failed}: the site's server answered with error ${status}.`;
  return `${failed}: the network is down, or the site cannot be reached.`;
}

/** A file of the site did not arrive. The message is meant for the user. */
export class DownloadError extends Error {
  /** @param {number} status the server's answer, or 0 without one */
  constructor(status) {
    const reload = status === NOT_FOUND || status === OK;
    const advice = status ? "Try again in a moment." : "Check your connection, then try again.";
    super(`${describe(status)} ${reload ? "Reload the page." : advice}`);
    this.status = status;
    /** @type {"reload" | "retry"} */
    this.remedy = reload ? "reload" : "retry";
  }
}

/**
 * @param {string} file
 * @param {RequestInit} [options]
 */
export async function fetchAsset(file, options) {
  const response = await fetch(assetUrl(file), options).catch(() => null);
  if (!response?.ok) throw new DownloadError(response?.status ?? 0);
  return response;
}

/**
 * A whole file. A connection that breaks on the way is a `DownloadError` too.
 * @param {string} file
 * @param {RequestInit} [options]
 */
export async function fetchAssetBytes(file, options) {
  const response = await fetchAsset(file, options);
  return response.arrayBuffer().catch(() => Promise.reject(new DownloadError(0)));
}

/**
 * Calls `retry` whenever the network may have returned, until the returned function is called.
 * @param {() => void} retry
 */
export function keepTrying(retry) {
  const timer = setInterval(retry, RETRY_MS);
  addEventListener("online", retry);
  return () => {
    clearInterval(timer);
    removeEventListener("online", retry);
  };
}

/**
 * Why a script did not load, which the browser's own error does not say.
 * @param {string} file
 * @param {"reload" | "retry"} remedy what helps if the file can be had by now
 * @returns {Promise<DownloadError>}
 */
export function explainFailedImport(file, remedy) {
  return fetchAsset(file, { method: "HEAD", cache: "no-store" }).then(
    () => new DownloadError(remedy === "reload" ? OK : 0),
    (error) => error,
  );
}

/**
 * Fetches a file while the thread waits, which a worker may do.
 * @param {string} file
 * @param {number} patience milliseconds
 */
export function fetchAssetNow(file, patience) {
  const request = new XMLHttpRequest();
  request.open("GET", assetUrl(file), false);
  request.responseType = "arraybuffer";
  request.timeout = patience;
  try {
    request.send();
  } catch {
    throw new DownloadError(0);
  }
  if (request.status !== OK) throw new DownloadError(request.status);
  return new Uint8Array(request.response);
}
