/** Whether work is being kept on the device, and the earlier work that the page offers. */

import { createState } from "./signals.js";

/** @typedef {"sandbox" | "blocked" | "full" | "offline"} Obstacle */

/** Why work is not being kept, or null if it is. */
export const [obstacle, setObstacle] = createState(
  /** @type {Obstacle | null} */ (window.origin === "null" ? "sandbox" : null),
);

/**
 * Earlier work on the link that a draft was opened from.
 * @typedef {{draftId: string, key: string, date: string, hasOthers: boolean, restore: () => void}} Offer
 */

export const [offer, setOffer] = createState(/** @type {Offer | null} */ (null));
