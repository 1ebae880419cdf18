/** Fetching the code that keeps work, which the first answer does not need. */

import { drafts } from "../state/document.js";
import { obstacle, setObstacle } from "../state/keeping.js";

/** @type {typeof import("./kept-work.js") | undefined} The code, once it has arrived. */
export let keeper;

/** @type {Promise<typeof import("./kept-work.js")> | undefined} */
let loading;

/** @type {import("./forgetting.js").OpenOriginal} */
let openOriginal;

/** Returns that code, having started it. Rejects if it cannot be downloaded. */
export function loadKeeper() {
  loading ??= import("./kept-work.js").then(
    (module) => {
      keeper = module;
      if (obstacle.peek() === "offline") setObstacle(null);
      module.start(openOriginal);
      return module;
    },
    (error) => {
      loading = undefined;
      setObstacle(obstacle.peek() ?? "offline");
      throw error;
    },
  );
  return loading;
}

/**
 * Keep work from when there is something to work on. Each change retries a failed download.
 * @param {typeof openOriginal} open What to do when the open work has been forgotten.
 */
export function keepWork(open) {
  openOriginal = open;
  const attempt = () => keeper || !drafts.peek().length || loadKeeper().catch(() => {});
  drafts.subscribe(attempt);
  addEventListener("online", attempt);
}
