/** What several panels need to know of the view: its switches, and whether answers are hidden. */

import { computed } from "@preact/signals";
import { doc } from "./document.js";
import { reply } from "./reply.js";

/** @param {keyof import("../document/types.js").View} key */
const viewSwitch = (key) => computed(() => Boolean(doc.value.view[key]));

export const switches = {
  squares: viewSwitch("squares"),
  bands: viewSwitch("bands"),
  own: viewSwitch("own"),
  best: viewSwitch("best"),
};

export const hasLesson = computed(() => Boolean(doc.value.lesson));
export const practising = computed(() => Boolean(doc.value.practice));

/**
 * The user is trying a line of their own, and has not asked for the best. Python decides that when
 * it draws the plot, and then withholds the least SSE.
 */
export const bestHidden = computed(() => reply.value?.views?.plot?.own?.least === null);

/** A lesson's page asks for a figure of the headline, and has not yet had its answer. */
export const questionOpen = computed(() => Boolean(reply.value?.views?.lesson?.hides_headline));

/** The student is to find the answer, so nothing may give it away. */
export const answersHidden = computed(
  () => practising.value || bestHidden.value || questionOpen.value,
);
