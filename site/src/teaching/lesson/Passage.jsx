/** A lesson's text: words with *emphasis*, `code`, $TeX$, $$displayed TeX$$ and {{figures}}. */

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Display, Formula } from "../../math/Formula.jsx";
import { DigitsByDegree, DigitsByMethod } from "./Accuracy.jsx";
import { PLACEHOLDER, typeset } from "./tex.js";

/** @import {LessonFigure, Math} from "../../python.js" */

/** The open page's figures by name, once Python has sent them. */
export const Figures = createContext(/** @type {Map<string, LessonFigure>} */ (new Map()));

const PIECE = /(\\\$|\$\$[^$]+\$\$|\$[^$]+\$|\{\{[^{}]{1,200}\}\}|`[^`]+`|\*[^*\s][^*]*\*)/;

/**
 * @param {LessonFigure | undefined} figure
 * @returns {Math[]}
 */
const mathOf = (figure) => figure?.math ?? [["mtext", {}, figure ? "?" : "…"]];

/** @param {{source: string, displayed?: boolean}} props */
function Tex({ source, displayed }) {
  const figures = useContext(Figures);
  const used = [...source.matchAll(PLACEHOLDER)].map(([, name]) => mathOf(figures.get(name)));
  const parts = useMemo(() => {
    const alone = source.replace(PLACEHOLDER, "").trim() === "";
    return alone ? used.flat() : typeset(source, (name) => mathOf(figures.get(name)));
  }, [source, JSON.stringify(used)]);
  return displayed ? <Display parts={parts} /> : <Formula node={["mrow", {}, parts]} />;
}

/** @param {{name: string}} props */
function FigureValue({ name }) {
  const figure = useContext(Figures).get(name);
  if (figure?.floats) return <DigitsByMethod {...figure.floats} />;
  if (figure?.degrees) return <DigitsByDegree {...figure.degrees} />;
  if (figure?.text) return figure.text;
  return <Formula node={["mrow", {}, mathOf(figure)]} />;
}

/** @param {string} piece */
function drawMarkup(piece) {
  if (piece === "\\$") return "$";
  if (piece.startsWith("$$")) return <Tex source={piece.slice(2, -2)} displayed />;
  if (piece.startsWith("$")) return <Tex source={piece.slice(1, -1)} />;
  if (piece.startsWith("{")) return <FigureValue name={piece.slice(2, -2)} />;
  return piece.startsWith("`") ? <code>{piece.slice(1, -1)}</code> : <em>{piece.slice(1, -1)}</em>;
}

/** @param {{text?: string}} props */
export function Passage({ text = "" }) {
  const pieces = text.split(PIECE);
  return pieces.map((piece, index) => {
    // A line may break after mathematics, so its punctuation is kept with it.
    if (index % 2 === 0)
      return index && isInline(pieces[index - 1]) ? piece.replace(PUNCTUATION, "") : piece;
    if (!isInline(piece)) return drawMarkup(piece);
    return (
      <span key={index} class="unbroken">
        {drawMarkup(piece)}
        {pieces[index + 1].match(PUNCTUATION)}
      </span>
    );
  });
}

const PUNCTUATION = /^[.,;:?)]+/;
/** @param {string} piece */
const isInline = (piece) => /^\$[^$]/.test(piece);
