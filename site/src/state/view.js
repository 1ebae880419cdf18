import { computed } from "@preact/signals";
import { bestHidden } from "../plots/chart/fixed-axes.js";
import { doc } from "./document.js";

/** The student is to find the answer, so nothing may give it away. */
export const answersHidden = computed(() => Boolean(doc.value.practice) || bestHidden.value);
