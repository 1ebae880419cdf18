/** Column names inside a formula. Python parses formulas; this only finds the names. */

const NAME = String.raw`[\p{L}_.][\p{L}\p{Nd}_.]*`;
const QUOTED = "`(?:[^`\\\\]|\\\\.)*`";
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`;
const TOKEN = new RegExp(String.raw`${NUMBER}|(${QUOTED}|${NAME})(\s*\()?`, "gu");
const PLAIN = /^[\p{L}_][\p{L}\p{Nd}_.]*$/u;

/** @param {string} name */
const quote = (name) => (PLAIN.test(name) ? name : `\`${name.replace(/[`\\]/g, "\\$&")}\``);

/** @param {string} token */
const unquote = (token) => (token[0] === "`" ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token);

/**
 * @param {string} formula
 * @param {string} old
 * @param {string} name
 * @param {{name: string}[]} columns As they were, since a formula may spell one in another case.
 */
export function renameInFormula(formula, old, name, columns) {
  return formula.replace(TOKEN, (whole, token, isCall) => {
    if (!token || isCall || token === ".") return whole;
    const written = unquote(token);
    const alike = columns.filter((column) => column.name.toLowerCase() === written.toLowerCase());
    return written === old || (alike.length === 1 && alike[0].name === old) ? quote(name) : whole;
  });
}

/** @param {string} text A piece of a formula, to be read without its backticks and I(). */
export const displayText = (text) => text.replace(/^I\((.*)\)$/, "$1").replaceAll("`", "");
