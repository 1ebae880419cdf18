/** Prints the worked solution alone, without the rest of the page. */

import { render } from "preact";
import { Sections } from "../math/Sections.jsx";
import { doc } from "../state/document.js";
import { showRefusal } from "../state/messages.js";
import { canDownload } from "../ui/download.js";
import { requestFilePiece } from "./save-file.js";
import "./print.css";

/** A frame that has not begun to print by then is taken to be forbidden to. */
const PRINT_WAIT_MS = 1500;

const sheet = Object.assign(document.createElement("article"), { className: "handout" });

function remove() {
  render(null, sheet);
  sheet.remove();
  document.documentElement.toggleAttribute("data-handout", false);
}

/** Paper cannot scroll, so what is wider than the sheet is shrunk. */
function shrinkToFit() {
  for (const box of sheet.querySelectorAll(".scroll")) {
    if (box instanceof HTMLElement && box.scrollWidth > box.clientWidth) {
      box.style.zoom = String((0.98 * box.clientWidth) / box.scrollWidth);
    }
  }
}

export async function printSolution() {
  const handout = await requestFilePiece(doc.peek(), "handout", printSolution);
  if (!handout || !("sections" in handout)) return;
  remove();
  document.body.append(sheet);
  document.documentElement.toggleAttribute("data-handout", true);
  render(
    <>
      <h1>{handout.title}</h1>
      <Sections sections={handout.sections} />
    </>,
    sheet,
  );
  sheet.getBoundingClientRect(); // Laying it out is what asks for its fonts.
  await document.fonts.ready;
  shrinkToFit();
  if (!canDownload) {
    // A frame may be sandboxed, and then ignores a request to print, without a word.
    const remedy = "Open this page in a tab of its own, or save the solution as LaTeX.";
    const timer = setTimeout(() => {
      remove();
      showRefusal({ cause: "Printing is not allowed in this frame.", remedy });
    }, PRINT_WAIT_MS);
    addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  }
  print();
}

addEventListener("afterprint", remove);
// Some phones never send afterprint, and would then print this sheet for a later document.
doc.subscribe(remove);
