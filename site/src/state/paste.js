/** Pasted text that has not yet been opened as a table, kept so that a refusal does not lose it. */

import { createState } from "./signals.js";

export const [pastedText, setPastedText] = createState("");
