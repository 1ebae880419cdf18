/** How much of the page's width the table takes. */

import { computed } from "@preact/signals";
import { showsPanel } from "./display.js";
import { tableColumns } from "./selection.js";
import { createState } from "./signals.js";

const FEW_COLUMNS = 3;

const [widened, setWidened] = createState(false);

export { setWidened };

/** Undefined where neither the table nor the model is on show. */
export const dataWidth = computed(() => {
  if (!showsPanel("data")) return showsPanel("model") ? "narrow" : undefined;
  if (tableColumns.value.length <= FEW_COLUMNS) return "narrow";
  return widened.value ? "full" : "wide";
});
