import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.jsx";
import { announceResults } from "./app/announcements.js";
import { handleShortcuts } from "./app/shortcuts.js";
import { acceptDropsAndPastes } from "./files/drop-and-paste.js";
import { preparePython, startPython } from "./runtime/engine.js";
import { followAddress } from "./sharing/address.js";
import { reportHeight } from "./sharing/iframe.js";
import { embedded, framed, theme } from "./state/display.js";
import { doc } from "./state/document.js";
import { keepFitting } from "./state/fitting.js";

startPython();
keepFitting();
followAddress();
acceptDropsAndPastes();
handleShortcuts();
announceResults();
reportHeight();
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

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(<App />, root);
