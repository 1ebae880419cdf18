/** The menus behind the model's sentence: its response, each term, and what can be added. */

import { columnsIn, displayText, splitAt } from "../document/formula.js";
import { setBaseline, withResponse } from "../document/model-edits.js";
import { doc, edit } from "../state/document.js";
import {
  addTerm,
  changeModel,
  columns,
  controls,
  editModel,
  fittedFormula,
  replaceTerm,
} from "../state/model.js";
import { MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { SHAPES, TRANSFORMS } from "./shapes.js";

/** @import {Piece} from "../state/model.js" */
/** @import {Shape} from "./shapes.js" */
/** @typedef {(typeof columns.value)[number]} Column */

/** Interactions are offered among this many terms. */
const MOST_PAIRED = 8;

const predictorTerms = () => controls.value.terms.filter(({ removed }) => !removed);

const unusedColumns = () => {
  const inResponse = columnsIn(controls.value.response.text, columns.value);
  const used = new Set(predictorTerms().map(({ text }) => text));
  return columns.value.filter(
    ({ name, quoted }) => !inResponse.includes(name) && !used.has(quoted),
  );
};

/** @param {{label: string, among: Column[], onSelect: (column: Column) => void}} props */
const ColumnItems = ({ label, among, onSelect }) =>
  among.length > 0 && (
    <MenuGroup label={label}>
      {among.map((column) => (
        <MenuItem
          key={column.name}
          hint={column.kind === "text" ? "categories" : undefined}
          onSelect={() => onSelect(column)}
        >
          {column.name}
        </MenuItem>
      ))}
    </MenuGroup>
  );

/** @param {{piece: Piece, shapes: Shape[], onSelect: (text: string) => void}} props */
function ShapeItems({ piece, shapes, onSelect }) {
  const column = columns.value.find(({ name }) => name === piece.column);
  if (!column || column.kind === "text") return null;
  const others = shapes.filter(([, write]) => write(column.quoted) !== piece.text);
  return (
    <MenuGroup label={`Shape of ${column.name}`}>
      {others.map(([label, write]) => (
        <MenuItem
          key={label}
          hint={displayText(write(column.name.length > 8 ? "x" : column.name))}
          onSelect={() => onSelect(write(column.quoted))}
        >
          {label}
        </MenuItem>
      ))}
    </MenuGroup>
  );
}

export function ResponseItems() {
  const { response } = controls.value;
  /** @param {Column} column */
  const choose = ({ name }) => editModel((formula) => withResponse(formula, name, columns.peek()));
  const numeric = columns.value.filter((c) => c.kind !== "text" && c.name !== response.column);
  return (
    <>
      <ColumnItems label="Predict instead" among={numeric} onSelect={choose} />
      <ShapeItems
        piece={response}
        shapes={TRANSFORMS}
        onSelect={(text) => changeModel({ response: text })}
      />
    </>
  );
}

/** @param {{term: Piece}} props */
export function TermItems({ term }) {
  const { levels } = controls.value;
  const name = term.column ?? "";
  /** @param {string | null} text */
  const put = (text) => replaceTerm(term.text, text);
  const [baseline, ...others] = Object.hasOwn(levels, name) ? levels[name] : [];
  return (
    <>
      <MenuItem onSelect={() => put(null)}>Remove {displayText(term.text)}</MenuItem>
      {others.length > 0 && (
        <MenuGroup label={`Baseline, in place of ${baseline}`}>
          {others.map((level) => (
            <MenuItem key={level} onSelect={() => edit((now) => setBaseline(now, name, level))}>
              {level}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      <ColumnItems label="Use instead" among={unusedColumns()} onSelect={(c) => put(c.quoted)} />
      <ShapeItems piece={term} shapes={SHAPES} onSelect={put} />
    </>
  );
}

/** @param {string | null} weights */
export const setWeights = (weights) => edit((now) => ({ ...now, weights }));

/** The columns that could be weights. A law's own columns are not offered. */
export function weightColumns() {
  const { response, hasTerms } = controls.value;
  const own = columnsIn(hasTerms ? response.text : fittedFormula.value, columns.value);
  return columns.value.filter(
    ({ name, kind }) => kind === "number" && !own.includes(name) && name !== doc.value.weights,
  );
}

export function AddItems() {
  const { hasTerms } = controls.value;
  const terms = predictorTerms();
  const single = terms
    .filter(({ text, column }) => column && splitAt(text, "*:").length === 1)
    .slice(0, MOST_PAIRED);
  const pairs = single
    .flatMap((a, index) => single.slice(index + 1).map((b) => [a.text, b.text]))
    .filter(
      (pair) =>
        !terms.some(({ text }) =>
          [pair, pair.toReversed()].some((each) => each.join(":") === text),
        ),
    );
  return (
    <>
      <ColumnItems
        label="A predictor"
        among={hasTerms ? unusedColumns() : []}
        onSelect={(c) => addTerm(c.quoted)}
      />
      {single.length === 1 && (
        <ShapeItems piece={single[0]} shapes={TRANSFORMS} onSelect={addTerm} />
      )}
      {pairs.length > 0 && (
        <MenuGroup label="An interaction">
          {pairs.map((pair) => (
            <MenuItem key={pair.join()} onSelect={() => addTerm(pair.join(":"))}>
              {pair.map(displayText).join(" × ")}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      <ColumnItems
        label="Weights from"
        among={weightColumns()}
        onSelect={(c) => setWeights(c.name)}
      />
    </>
  );
}
