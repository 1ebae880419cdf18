/** What Python is doing. */

import { listenToPython } from "../runtime/engine.js";
import { createState } from "./signals.js";

/** @import {Status} from "../runtime/engine.js" */

const [engineStatus, setStatus] = createState(
  /** @type {Status} */ ({ stage: "idle", fraction: 0, text: "" }),
);
/** The fraction of the running call that is done, if Python says. */
const [callProgress, setProgress] = createState(/** @type {number | null} */ (null));

export { callProgress, engineStatus };

/** What Python is doing in place of fitting, such as reading a file. */
export const [pythonTask, setPythonTask] = createState(/** @type {string | null} */ (null));

listenToPython((event) =>
  "status" in event ? setStatus(event.status) : setProgress(event.progress),
);
