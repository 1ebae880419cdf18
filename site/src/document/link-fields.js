/** The fields of a link's fragment, and the parts of a document that they spell out. */

import { refused } from "./refusal.js";

/** @import {Document} from "./types.js" */

/**
 * The fields of a fragment. A plus is a plus, as in `W~H+1`, unless the model shows that the
 * link was encoded like a form, with pluses for spaces.
 * @param {string} fragment
 */
export function parseFragment(fragment) {
  const text = fragment.replace(/^#/, "");
  const formEncoded = /(^|&)model=[^&]*\+(~|%7E|%3D)/i.test(text);
  return new URLSearchParams(formEncoded ? text : text.replaceAll("+", "%2B"));
}

/**
 * @param {string} text Such as `H=170,sex=F`.
 * @returns {Record<string, string>}
 */
function parsePrediction(text) {
  const pairs = text.split(/,(?=[^,=]+=)/).map((pair) => {
    const at = pair.lastIndexOf("=");
    if (at < 1) {
      throw refused(
        `The link's prediction “${text.slice(0, 80)}” lacks a name.`,
        "Write it as H=170.",
      );
    }
    return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
  });
  return Object.fromEntries(pairs);
}

const DISPLAY_FIELD = /^(embed|panels|locked|theme)=/;

/**
 * The fragment with one link's content and another's look: its panels, lock and theme.
 * @param {string} content
 * @param {string} look
 */
export function withLookOf(content, look) {
  /** @type {(fragment: string, isDisplay: boolean) => string[]} */
  const pick = (fragment, isDisplay) =>
    fragment
      .slice(1)
      .split("&")
      .filter((field) => field && DISPLAY_FIELD.test(field) === isDisplay);
  const fields = [...pick(content, false), ...pick(look, true)];
  return fields.length ? `#${fields.join("&")}` : "";
}

/** @param {URLSearchParams} fields */
export const hasContent = (fields) =>
  ["data", "doc", "src", "example"].some((key) => fields.has(key));

/**
 * The parts of a document that a link spells out.
 * @param {URLSearchParams} fields
 * @returns {Partial<Document>}
 */
export function documentFields(fields) {
  const named = ["model", "weights", "title", "instructions"].filter((key) => fields.get(key));
  const parts = Object.fromEntries(named.map((key) => [key, fields.get(key)]));
  const predictions = fields.getAll("predict").filter(Boolean).map(parsePrediction);
  return {
    ...parts,
    ...(predictions.length > 0 && { predictions }),
    ...(fields.has("practice") && hasContent(fields) && { practice: {} }),
  };
}
