/** An author's TeX as the trees that the page draws. Only listed tags and attributes are kept. */

import temml from "temml";

/** @import {Math} from "../../python.js" */

export const PLACEHOLDER = /\{\{([^{}]{1,200})\}\}/g;

const TAGS =
  /^m(i|n|o|text|space|row|frac|sqrt|root|sub|sup|subsup|over|under|underover|table|tr|td)$/;
const ATTRIBUTES =
  /^(mathvariant|form|fence|stretchy|accent|movablelimits|linethickness|[lr]space|width)$/;
const OPTIONS = { trust: false, throwOnError: true, maxExpand: 200, displayMode: true };
/** While the TeX is parsed, a figure is replaced by its index between two @ signs. */
const MARKER = /@(\d+)@/;
const RELATIONS = ["=", "≈", "⟹", "⟺"];

/**
 * @param {Element} element
 * @param {Math[][]} figures
 * @returns {Math}
 */
function toTree(element, figures) {
  const tag = TAGS.test(element.localName) ? element.localName : "mrow";
  const text = element.textContent ?? "";
  if (tag === "mtext" && MARKER.test(text)) {
    const pieces = text.split(MARKER).flatMap((piece, index) => {
      if (index % 2) return figures[Number(piece)] ?? [];
      return piece ? [/** @type {Math} */ (["mtext", {}, piece])] : [];
    });
    return ["mrow", {}, pieces];
  }
  const kept = [...element.attributes].filter(({ name }) => ATTRIBUTES.test(name));
  const attributes = Object.fromEntries(kept.map(({ name, value }) => [name, value]));
  if (tag === "mtable") attributes.class = "matrix";
  if (element.classList.contains("tml-left")) attributes.class = "left";
  const children = [...element.children].map((child) => toTree(child, figures));
  // Temml marks an accent by a style, which is not kept.
  if (tag === "mover" && children[1]?.[0] === "mo") attributes.accent = "true";
  return [tag, attributes, children.length || !text ? children : text];
}

/**
 * Group nodes into parts, between which a line may break: before a relation, and after a \quad.
 * @param {Math[]} nodes
 * @returns {Math[]}
 */
function breakable(nodes) {
  /** @type {Math[][]} */
  const parts = [[]];
  for (const node of nodes) {
    const [tag, attributes, content] = node;
    const isRelation = tag === "mo" && RELATIONS.some((relation) => relation === content);
    if (isRelation) parts.push([]);
    parts.at(-1)?.push(isRelation ? ["mo", { form: "infix" }, content] : node);
    if (tag === "mspace" && /^[12]em/.test(attributes.width)) parts.push([]);
  }
  return parts.map((part) => ["mrow", {}, part]);
}

/** @type {(node: Math) => Math[]} */
const childrenOf = ([, , content]) =>
  typeof content === "string" ? [["mtext", {}, content]] : content;

/**
 * TeX with its placeholders filled. Figures go in after the TeX is read, so a name stays text.
 * @param {string} source
 * @param {(name: string) => Math[]} figure
 * @returns {Math[]} Its parts. TeX that cannot be read is shown as it was written.
 */
export function typeset(source, figure) {
  /** @type {Math[][]} */
  const figures = [];
  const marked = source.replace(PLACEHOLDER, (_, name) => {
    return `{\\text{@${figures.push(figure(name)) - 1}@}}`;
  });
  try {
    const markup = temml.renderToString(marked, { ...OPTIONS, maxSize: [10, 100] });
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    let nodes = childrenOf(toTree(body.children[0], figures));
    if (nodes.length === 1 && nodes[0][0] === "mrow") nodes = childrenOf(nodes[0]);
    return breakable(nodes);
  } catch {
    return [["mtext", { class: "unread" }, source]];
  }
}
