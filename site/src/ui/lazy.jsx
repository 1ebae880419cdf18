import { useState } from "preact/hooks";
import { showMessage } from "../state/messages.js";

export const RELOAD = { label: "Reload", run: () => location.reload() };

/** Part of the page could not be fetched: the site was redeployed, or the network is down. */
export function askForReload() {
  showMessage({
    text: "Part of the page could not be loaded; the site may have been updated.",
    remedy: "Reload it. Your work is kept.",
    warning: true,
    actions: [RELOAD],
  });
}

/**
 * A component whose code is fetched when it is first drawn.
 * @template {object} Props
 * @param {() => Promise<{default: import("preact").ComponentType<Props>}>} load
 * @returns {import("preact").FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {import("preact").ComponentType<Props> | undefined} */
  let Component;
  /** @type {Promise<void> | undefined} */
  let loading;
  return (props) => {
    const [, redraw] = useState({});
    if (Component) return <Component {...props} />;
    loading ??= load().then((module) => {
      Component = module.default;
    }, askForReload);
    loading.then(() => Component && redraw({}));
    return null;
  };
}
