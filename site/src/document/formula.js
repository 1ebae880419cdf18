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
const SPELLINGS = new Map(Object.entries(rules.spellings));

/** @param {string} text A lone dot stands for all other columns. */
const isPlainName = (text) => text !== "." && NAME.test(text);

/** @param {string} name */
export const inBackticks = (name) => `\`${name.replace(pattern(rules.escaped, "g"), "\\$&")}\``;

/** @param {string} name */
export const quote = (name) => (isPlainName(name) ? name : inBackticks(name));

/** @param {string} token */
const unquote = (token) => token.slice(1, -1).replace(pattern(`\\\\(${rules.escaped})`, "g"), "$1");

/**
 * Whether a formula is written with =, and not in R's notation.
 * @param {string} formula
 */
export function isEquation(formula) {
  const tokens = (formula.match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token);
  return tokens.includes("=") && !tokens.includes("~");
}

/**
 * Whether a name belongs to a setting of a function, as both do in `raw = T`.
 * @param {string} formula
 * @param {number} at
 * @param {string} token
 */
const isKeyword = (formula, at, token) =>
  /[(,]\s*$|\braw\s*=\s*$/.test(formula.slice(0, at)) &&
  (/^\s*=/.test(formula.slice(at + token.length)) || /\braw\s*=\s*$/.test(formula.slice(0, at)));

/**
 * The formula with each name replaced by what `replace` returns for it, if that is anything.
 * @param {string} formula
 * @param {(name: string, token: string) => string | undefined} replace
 */
export function replaceNames(formula, replace) {
  return formula.replace(TOKEN, (token, at) => {
    const isCall = /^\s*\(/.test(formula.slice(at + token.length));
    if (isCall || isKeyword(formula, at, token)) return token;
    if (QUOTED.test(token)) return replace(unquote(token), token) ?? token;
    return isPlainName(token) ? (replace(token, token) ?? token) : token;
  });
}

/**
 * The names in a formula or a piece of one, as they are spelled there.
 * @param {string} formula
 * @returns {string[]}
 */
export function namesIn(formula) {
  const tokens = new Set();
  replaceNames(formula, (_, token) => void tokens.add(token));
  return [...tokens];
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
 * Whether a name of an equation is an unknown. A short one must match a column's capitals.
 * @param {string} token
 * @param {{name: string}[]} columns
 */
export function isUnknown(token, columns) {
  const column = findColumn(token, columns);
  const isColumn = column === token || (column !== undefined && token.length > 2);
  return !isColumn && token !== "pi" && !QUOTED.test(token);
}

/**
 * A letter for one more unknown, like those in use: c3 beside c1 and c2, or c beside a and b.
 * @param {string[]} taken
 * @param {{name: string}[]} columns
 */
export function unusedLetter(taken, columns) {
  const used = new Set([...taken, ...columns.map(({ name }) => name)].map(fold));
  const stem = taken.length ? /^(.+?)\d+$/.exec(taken[0])?.[1] : "c";
  const single = stem ? undefined : [..."abcdfghkmnpq"].find((letter) => !used.has(letter));
  let number = 1;
  while (used.has(fold(`${stem ?? "c"}${number}`))) number++;
  return single ?? `${stem ?? "c"}${number}`;
}

/**
 * The formula with a column's name replaced. An unknown of the new name gets another letter.
 * @param {string} formula
 * @param {string} old
 * @param {string} name
 * @param {{name: string}[]} columns As they were, since a formula may spell one in another case.
 * @param {string} [spelling] Of the new name.
 */
export function renameInFormula(formula, old, name, columns, spelling = quote(name)) {
  const unknowns = isEquation(formula) ? namesIn(formula).filter((t) => isUnknown(t, columns)) : [];
  return replaceNames(formula, (written, token) => {
    if (unknowns.includes(token))
      return isUnknown(token, [{ name }]) ? undefined : unusedLetter(unknowns, columns);
    return written === old || findColumn(written, columns) === old ? spelling : undefined;
  });
}

/**
 * The columns that a formula or a piece of one uses, in order and once each.
 * @param {string} formula
 * @param {{name: string}[]} columns
 * @returns {string[]}
 */
export function columnsIn(formula, columns) {
  const found = new Set();
  const hasUnknowns = isEquation(formula);
  replaceNames(formula, (written, token) => {
    if (!(hasUnknowns && isUnknown(token, columns))) found.add(findColumn(written, columns));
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
