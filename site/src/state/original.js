/** The document as its link opens it, to which Reset returns. */

import { computed } from "@preact/signals";
import { doc } from "./document.js";
import { createState } from "./signals.js";

/** @import {Document} from "../document/types.js" */

/** Null if a draft was restored in its place. */
export const [original, setOriginal] = createState(/** @type {Document | null} */ (null));

/** The reader has changed more than the view. */
export const differsFromOriginal = computed(() => {
  const [now, then] = [doc.value, original.value];
  const keys = /** @type {(keyof Document)[]} */ (Object.keys(now));
  return (
    now.table.columns.length > 0 && keys.some((key) => key !== "view" && now[key] !== then?.[key])
  );
});
