/** The names and operators in a formula, found by the rules that Python's parser loads. */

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
export const quote = (name) =>
  isPlainName(name) ? name : `\`${name.replace(pattern(rules.escaped, "g"), "\\$&")}\``;

/** @param {string} token */
const unquote = (token) => token.slice(1, -1).replace(pattern(`\\\\(${rules.escaped})`, "g"), "$1");

/**
 * Whether a name belongs to a setting of a function, as both do in `raw = T`.
 * @param {string} formula
 * @param {number} at
 * @param {string} token
 */
const isKeyword = (formula, at, token) =>
  formula.slice(0, at).includes("(") &&
  (/^\s*=/.test(formula.slice(at + token.length)) || /\braw\s*=\s*$/.test(formula.slice(0, at)));

/**
 * The formula with each name replaced by what `replace` returns for it, if that is anything.
 * @param {string} formula
 * @param {(name: string) => string | undefined} replace
 */
function replaceNames(formula, replace) {
  return formula.replace(TOKEN, (token, at) => {
    const isCall = /^\s*\(/.test(formula.slice(at + token.length));
    if (isCall || isKeyword(formula, at, token)) return token;
    if (QUOTED.test(token)) return replace(unquote(token)) ?? token;
    return isPlainName(token) ? (replace(token) ?? token) : token;
  });
}

/** @param {string} name */
const fold = (name) => name.normalize("NFKC").toLowerCase();

/**
 * The column that a name means: its own, or the only one that differs from it just in case.
 * @param {string} written
 * @param {{name: string}[]} columns
 */
export function findColumn(written, columns) {
  if (columns.some(({ name }) => name === written)) return written;
  const alike = columns.filter(({ name }) => fold(name) === fold(written));
  return alike.length === 1 && written !== "pi" ? alike[0].name : undefined;
}

/**
 * @param {string} formula
 * @param {string} old
 * @param {string} name
 * @param {{name: string}[]} columns As they were, since a formula may spell one in another case.
 */
export const renameInFormula = (formula, old, name, columns) =>
  replaceNames(formula, (written) =>
    written === old || findColumn(written, columns) === old ? quote(name) : undefined,
  );

/**
 * The columns that a formula or a piece of one uses, in order and once each.
 * @param {string} formula
 * @param {{name: string}[]} columns
 * @returns {string[]}
 */
export function columnsIn(formula, columns) {
  const found = new Set();
  replaceNames(formula, (written) => {
    found.add(findColumn(written, columns));
    return undefined;
  });
  found.delete(undefined);
  return [...found];
}

/**
 * Whether a formula uses a column.
 * @param {string} formula
 * @param {string} name
 * @param {{name: string}[]} columns
 */
export const mentions = (formula, name, columns) => columnsIn(formula, columns).includes(name);

const SPELLINGS = new Map(Object.entries(rules.spellings));

/**
 * Cut a formula or a piece of one at some operators, outside brackets. A sign after any other
 * operator, as in x^-1, is no cut.
 * @param {string} formula
 * @param {string} wanted
 * @returns {{text: string, operators: string}[]} Each piece, with the operators that lead it.
 */
export function splitAt(formula, wanted) {
  const pieces = [{ text: "", operators: "" }];
  let [depth, start, previous] = [0, 0, ""];
  for (const { 0: token, index } of formula.matchAll(TOKEN)) {
    const symbol = SPELLINGS.get(token) ?? token;
    const isSign = /^[-+]$/.test(symbol) && /^[*/:^]$/.test(previous);
    const piece = pieces[pieces.length - 1];
    if (symbol === "(") depth++;
    if (symbol === ")") depth--;
    if (depth <= 0 && !isSign && [...wanted].includes(symbol)) {
      if (piece.text) pieces.push({ text: "", operators: symbol });
      else piece.operators += symbol;
    } else {
      if (!piece.text) start = index;
      piece.text = formula.slice(start, index + token.length);
    }
    previous = symbol;
  }
  return pieces.filter(({ text }) => text);
}

/**
 * A piece of a formula as a menu shows it: without its backticks or an enclosing I().
 * @param {string} text
 */
export const displayText = (text) =>
  replaceNames(text.replace(/^I\((.*)\)$/, "$1"), (name) => name);
