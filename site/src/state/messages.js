/** What the page tells the user outside the results. */

import { createState } from "./signals.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [remedy]
 * @property {boolean} [warning]
 * @property {{label: string, run: () => void}[]} [actions]
 */

/** Shown under the header until it is dismissed or replaced. */
export const [message, showMessage] = createState(/** @type {Message | null} */ (null));

/** Read out by screen readers, without interrupting them. */
export const [announcement, announce] = createState("");

/** The open dialog. It is held here so that it outlives its opener, such as a menu item. */
export const [dialog, showDialog] = createState(
  /** @type {import("preact").ComponentChild} */ (null),
);

export const closeDialog = () => showDialog(null);

/** @param {{cause: string, remedy?: string}} refusal */
export function showRefusal({ cause, remedy }) {
  showMessage({ text: cause, remedy, warning: true });
}
