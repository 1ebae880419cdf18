/** Column names inside a formula, found and quoted by the rules that Python's parser loads. */

import rules from "../../../pysrc/normaleq/formula/tokens.json" with { type: "json" };

/**
 * One of Python's patterns, in which `\w` and `\d` cover all of Unicode.
 * @param {string} source
 * @param {string} flags
 */
const pattern = (source, flags) =>
  new RegExp(source.replaceAll("\\w", "[\\p{L}\\p{N}_]").replaceAll("\\d", "\\p{Nd}"), `u${flags}`);

const TOKEN = pattern(Object.values(rules.tokens).join("|"), "gs");
const NAME = pattern(`^(?:${rules.tokens.name})$`, "");
const QUOTED = pattern(`^${rules.tokens.quoted}$`, "s");

/** @param {string} text A lone dot stands for all other columns. */
const isPlainName = (text) => text !== "." && NAME.test(text);

/** @param {string} name */
const quote = (name) =>
  isPlainName(name) ? name : `\`${name.replace(pattern(rules.escaped, "g"), "\\$&")}\``;

/** @param {string} token */
const unquote = (token) => token.slice(1, -1).replace(pattern(`\\\\(${rules.escaped})`, "g"), "$1");

/**
 * The formula with each name replaced by what `replace` returns for it, if that is anything.
 * @param {string} formula
 * @param {(name: string) => string | undefined} replace
 */
function replaceNames(formula, replace) {
  return formula.replace(TOKEN, (token, at) => {
    const isCall = /^\s*\(/.test(formula.slice(at + token.length));
    if (isCall) return token;
    if (QUOTED.test(token)) return replace(unquote(token)) ?? token;
    return isPlainName(token) ? (replace(token) ?? token) : token;
  });
}

/**
 * @param {string} formula
 * @param {string} old
 * @param {string} name
 * @param {{name: string}[]} columns As they were, since a formula may spell one in another case.
 */
export const renameInFormula = (formula, old, name, columns) =>
  replaceNames(formula, (written) => {
    const alike = columns.filter((column) => column.name.toLowerCase() === written.toLowerCase());
    const isOld = written === old || (alike.length === 1 && alike[0].name === old);
    return isOld ? quote(name) : undefined;
  });

/**
 * Whether a formula uses a column.
 * @param {string} formula
 * @param {string} name
 * @param {{name: string}[]} columns
 */
export const mentions = (formula, name, columns) =>
  renameInFormula(formula, name, `${name}?`, columns) !== formula;

/**
 * A piece of a formula as a menu shows it: without its backticks or an enclosing I().
 * @param {string} text
 */
export const displayText = (text) =>
  replaceNames(text.replace(/^I\((.*)\)$/, "$1"), (name) => name);
