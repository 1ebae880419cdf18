/** What the page tells the user outside the results. */

import { signal } from "@preact/signals";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [remedy]
 * @property {boolean} [warning]
 * @property {{label: string, run: () => void}[]} [actions]
 */

/** Shown under the header until it is dismissed or replaced. */
export const message = signal(/** @type {Message | null} */ (null));
/** Read out politely by screen readers. */
export const announcement = signal("");

/** @param {Message | null} next */
export function showMessage(next) {
  message.value = next;
}

/** @param {{cause: string, remedy?: string}} refusal */
export function showRefusal({ cause, remedy }) {
  showMessage({ text: cause, remedy, warning: true });
}

/** @param {string} text */
export function announce(text) {
  announcement.value = text;
}
