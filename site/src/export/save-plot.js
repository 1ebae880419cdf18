/** Saves the main plot as a self-contained SVG or PNG file. */

import { showRefusal } from "../state/messages.js";
import { download } from "../ui/download.js";

const MARGIN = 12;
const PNG_SCALE = 3;
const PAINT = ["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width"];
const STROKE = ["stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "paint-order"];

/**
 * A copy with its styles written into it, on the page's background and with its text equivalent.
 * @param {SVGSVGElement} figure
 */
function standalone(figure) {
  const copy = /** @type {SVGSVGElement} */ (figure.cloneNode(true));
  const originals = figure.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    if (["g", "svg"].includes(element.localName)) return;
    const style = getComputedStyle(originals[index]);
    for (const name of [...PAINT, ...STROKE, ...(element.localName === "text" ? TYPE : [])]) {
      element.setAttribute(name, style.getPropertyValue(name));
    }
  });
  copy.querySelector(".is-picked")?.remove();

  /** @type {(name: string, text?: string | null) => Element} */
  const make = (name, text = "") =>
    Object.assign(document.createElementNS(figure.namespaceURI, name), { textContent: text });
  /** @type {(element: Element, values: object) => void} */
  const set = (element, values) => {
    for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
  };
  const { baseVal } = figure.viewBox;
  const [width, height] = [baseVal.width + 2 * MARGIN, baseVal.height + 2 * MARGIN];
  const background = make("rect");
  const fill = getComputedStyle(figure).getPropertyValue("--paper");
  set(background, { x: -MARGIN, y: -MARGIN, width, height, fill });
  set(copy, { width, height, viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`, role: "img" });
  copy.removeAttribute("aria-hidden");
  copy.prepend(
    make("title", figure.parentElement?.getAttribute("aria-label")),
    make("desc", figure.closest(".chart")?.querySelector(".chart-summary")?.textContent),
    background,
  );
  // A column's name may hold control characters, which XML cannot.
  const text = new XMLSerializer().serializeToString(copy).replace(/\p{Cc}/gu, " ");
  return new Blob([text], { type: "image/svg+xml" });
}

/** @param {Blob} svg */
async function rasterised(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {"svg" | "png"} format */
export async function savePlot(format) {
  const figure = document.querySelector(".main-plot .figure");
  if (!(figure instanceof SVGSVGElement)) {
    showRefusal({
      cause: "There is no plot to save.",
      remedy: "Fit a model, with the plot on show.",
    });
    return;
  }
  const svg = standalone(figure);
  download(`plot.${format}`, format === "svg" ? svg : await rasterised(svg));
}
