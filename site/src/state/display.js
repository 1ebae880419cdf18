/** How the page presents itself: the theme, and what an embed's address asks for. */

import { computed } from "@preact/signals";
import { createState } from "./signals.js";

/** @type {Record<string, string>} */
export const PANELS = {
  data: "Data",
  model: "Model",
  plot: "Plot",
  steps: "Steps",
  compare: "Compare",
  statistics: "Statistics",
  diagnostics: "Diagnostics",
  geometry: "Geometry",
  code: "Code",
  practice: "Practice",
};

/** The fields of the address's fragment. */
export const [addressFields, setAddressFields] = createState(new URLSearchParams());

export const framed = window.parent !== window;
/** The frame that shows this page as the preview of an embed, where nothing is kept. */
export const previewFrame = window.name === "normaleq-preview" ? window.frameElement : null;
export const embedded = computed(() => addressFields.value.get("embed") === "1");
/** The reader may not change the table. */
export const locked = computed(() => addressFields.value.get("locked") === "1");

/** @param {string} panel */
export const showsPanel = (panel) =>
  addressFields.value.get("panels")?.split(",").includes(panel) ?? true;

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const [prefersDark, setPrefersDark] = createState(darkQuery.matches);
darkQuery.addEventListener("change", () => setPrefersDark(darkQuery.matches));

export const theme = computed(() => {
  const asked = addressFields.value.get("theme");
  if (asked === "light" || asked === "dark") return asked;
  return prefersDark.value ? "dark" : "light";
});
