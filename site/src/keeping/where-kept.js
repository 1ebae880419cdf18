/** What the page says about where work is kept. */

import { computed } from "@preact/signals";
import { obstacle } from "../state/keeping.js";

const OBSTACLES = {
  sandbox: "Work is not kept here: the course page lets this frame store nothing.",
  blocked: "Your work may be lost when this page closes: the browser blocks its storage.",
  full: "Your work may be lost when this page closes: the browser's storage is full.",
  offline: "Your work is not being kept yet: a part of this page could not be downloaded.",
};

export const whereWorkIsKept = computed(() =>
  obstacle.value ? OBSTACLES[obstacle.value] : "Your work is kept in this browser, on this device.",
);
