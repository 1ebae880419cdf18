/** Draws the MathML trees that Python sends. Their text only ever becomes text nodes. */

import { h } from "preact";
import { Scroll } from "../ui/Scroll.jsx";
import "./Formula.css";

/** @import {Math} from "../python.js" */

/**
 * @param {Math} node
 * @returns {import("preact").ComponentChild}
 */
function draw([tag, attributes, content]) {
  // Chromium may leave a reused bracket unstretched, so each gets a key that matches no other.
  const isBracket = content === "[" || (content === "(" && !attributes.stretchy);
  return h(
    tag,
    /** @type {{}} */ (isBracket ? { ...attributes, key: {} } : attributes),
    typeof content === "string" ? content : content.map(draw),
  );
}

/**
 * Mathematics within a line of text. Plain text passes through.
 * @param {{node: Math | string}} props
 */
export const Formula = ({ node }) =>
  typeof node === "string" ? node : h("math", null, draw(node));

/**
 * Mathematics on a line of its own, which may break between its parts.
 * @param {{parts: Math[], kind?: string}} props
 */
export const Display = ({ parts, kind = "" }) => (
  <Scroll label="Equation" class="display">
    <div data-kind={kind}>{parts.map((part) => h("math", null, draw(part)))}</div>
  </Scroll>
);
