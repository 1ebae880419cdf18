/** What tabs and embeds tell each other about the stored versions. */

import { ifAllowed } from "./tab-memory.js";

/** @typedef {{replaced?: string[], rewritten?: string[], forgotten?: string[]}} News Their keys. */

const channel = ifAllowed(() => new BroadcastChannel("normaleq"));

/** @param {News} news */
export const tellOtherTabs = (news) => channel?.postMessage(news);

/**
 * Returns the function that stops listening.
 * @param {(news: News) => void} listener
 */
export function listenToOtherTabs(listener) {
  const hear = (/** @type {MessageEvent<News>} */ { data }) => listener(data);
  channel?.addEventListener("message", hear);
  return () => channel?.removeEventListener("message", hear);
}
