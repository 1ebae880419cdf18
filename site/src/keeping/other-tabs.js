/** What tabs and embeds tell each other about the stored versions. */

import { ifAllowed } from "./tab-memory.js";

/** @typedef {{replaced?: string[], forgotten?: string[]}} News The keys of versions. */

const channel = ifAllowed(() => new BroadcastChannel("normaleq"));

/** @param {News} news */
export const tellOtherTabs = (news) => channel?.postMessage(news);

/** @param {(news: News) => void} listener */
export const listenToOtherTabs = (listener) =>
  channel?.addEventListener("message", ({ data }) => listener(data));
