import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.jsx";
import { announceResults } from "./app/announcements.js";
import { lightWhatIsPointedAt } from "./app/lighting.js";
import { followPointing } from "./app/pointing.js";
import { prefetchSaving } from "./app/saving.jsx";
import { handleShortcuts } from "./app/shortcuts.js";
import { acceptDropsAndPastes } from "./files/drop-and-paste.js";
import { followAddress, openOriginal } from "./keeping/address.js";
import { keepWork } from "./keeping/keeper.js";
import { preparePython, startPython } from "./runtime/engine.js";
import { followReader, reportHeight } from "./sharing/iframe.js";
import { embedded, framed, previewFrame, theme } from "./state/display.js";
import { doc, openingId } from "./state/document.js";
import { keepFitting } from "./state/fitting.js";
import { withChunk } from "./ui/lazy.jsx";

startPython();
keepFitting();
if (previewFrame) {
  withChunk(
    () => import("./sharing/preview.js"),
    ({ reportToDialog }) => reportToDialog(),
  );
} else {
  keepWork(openOriginal);
  prefetchSaving();
}
followAddress();
acceptDropsAndPastes();
handleShortcuts();
followPointing();
lightWhatIsPointedAt();
announceResults();
reportHeight();
followReader();
addEventListener(
  "normaleq:report",
  () => {
    preparePython("panels");
    // An embed seldom opens a file, so it waits until one is asked for.
    if (!framed) preparePython("chardet");
  },
  { once: true },
);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.toggleAttribute("data-embedded", embedded.value);
});
effect(() => {
  const title = [doc.value.title, "Normal Equations"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
});

// Whatever is opened is read from its top, however far the last one was scrolled.
if (!framed) openingId.subscribe(() => scrollTo(0, 0));

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(<App />, root);
