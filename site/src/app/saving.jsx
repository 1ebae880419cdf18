/** The ways to save work and to get it back. They must work when the network has gone. */

import { effect } from "@preact/signals";
import { isWorthKeeping } from "../document/draft.js";
import { loadKeeper } from "../keeping/keeper.js";
import { draft, work } from "../state/document.js";
import { showDialog } from "../state/messages.js";
import { settled } from "../state/reply.js";
import { lazy, withChunk } from "../ui/lazy.jsx";

const loadShareDialog = () => import("../sharing/ShareDialog.jsx");
const loadLinks = () => import("../sharing/make-links.js");
const loadRecent = () => loadKeeper().then(() => import("../keeping/RecentDialog.jsx"));

const ShareDialog = lazy(loadShareDialog);
const RecentDialog = lazy(loadRecent);

export const showShareDialog = () => showDialog(<ShareDialog />);
export const showRecent = () => showDialog(<RecentDialog />);
export const saveFile = () => withChunk(loadLinks, ({ saveDocument }) => saveDocument(work.peek()));

/** Fetch their code once Python has answered, or sooner if there is work to save by then. */
export function prefetchSaving() {
  const prefetch = () =>
    Promise.all([loadShareDialog(), loadLinks(), loadRecent()]).catch(() =>
      addEventListener("online", prefetch, { once: true }),
    );
  effect(function () {
    if (!settled.value && !isWorthKeeping(draft.value)) return;
    this.dispose();
    setTimeout(prefetch);
  });
}
