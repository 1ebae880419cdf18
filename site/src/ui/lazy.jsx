/** Code that is fetched when it is needed, and what the page says when it does not arrive. */

import { useEffect, useState } from "preact/hooks";
import { DownloadError, keepTrying } from "../runtime/assets.js";
import "../runtime/chunks.js";
import { closeDialog, dialog, message, showDialog, showMessage } from "../state/messages.js";

/** @import {ComponentType, FunctionComponent, VNode} from "preact" */

/** Reloads only if the site answers, since the browser's error page would replace the work. */
function reload() {
  fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
    () => location.reload(),
    () => showLoadFailure(new DownloadError(0), reload),
  );
}

export const RELOAD = { label: "Reload", run: reload };

/**
 * Says why an `import()` or a fetch of the site's own files failed, with the button that helps.
 * Any other error is a fault of the page, and is also thrown again.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showLoadFailure(error, retry) {
  if (!(error instanceof DownloadError)) {
    showMessage({ text: "That failed, through a fault in this page.", warning: true });
    throw error;
  }
  const action = error.remedy === "reload" ? RELOAD : { label: "Retry", run: retry };
  const actions = [action];
  showMessage({ text: error.message, warning: true, actions });
  const text = "The network is back. What failed without it can be tried again.";
  const update = () => message.peek()?.actions === actions && showMessage({ text, actions });
  if (!error.status) addEventListener("online", update, { once: true });
}

/**
 * Does something with code that is fetched first. If that fails, says why and offers to try again.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => unknown} use
 */
export function withChunk(load, use) {
  load().then(use, (error) => showLoadFailure(error, () => withChunk(load, use)));
}

/**
 * A component whose code is fetched when it is first drawn. While it is missing it keeps trying,
 * unless it is a dialog, which must not spring open later.
 * @template {object} Props
 * @param {() => Promise<{default: ComponentType<Props>}>} load
 * @param {FunctionComponent} [Missing] Drawn in its place after a failure.
 * @returns {FunctionComponent<Props>}
 */
export function lazy(load, Missing = () => null) {
  /** @type {ComponentType<Props> | undefined} */
  let Component;
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {unknown} The buttons of the message about the last failure. */
  let told;

  function fetchComponent() {
    loading ??= load()
      .then((module) => {
        Component = module.default;
        if (told && message.peek()?.actions === told) showMessage(null);
      })
      .finally(() => {
        loading = undefined;
      });
    return loading;
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  function tell(error, retry) {
    const open = /** @type {VNode | null} */ (dialog.peek());
    const isDialog = open?.type === Lazy;
    if (isDialog) closeDialog();
    showLoadFailure(error, isDialog ? () => showDialog(open) : retry);
    told = message.peek()?.actions;
  }

  /** @param {Props} props */
  function Lazy(props) {
    const [stage, setStage] = useState("new");
    const show = () => setStage("loaded");
    function attempt() {
      fetchComponent().then(show, (error) => {
        setStage("failed");
        tell(error, attempt);
      });
    }
    useState(() => Component || attempt());
    useEffect(() => {
      if (stage === "failed") return keepTrying(() => fetchComponent().then(show, () => {}));
    }, [stage]);
    if (Component) return <Component {...props} />;
    return stage === "failed" ? <Missing /> : null;
  }
  return Lazy;
}
