/** The menus behind the model's sentence: its response, each term, and what can be added. */

import { displayText } from "../document/formula.js";
import { doc, edit } from "../state/document.js";
import { changeModel, columns, controls } from "../state/model.js";
import { MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { SHAPES, TRANSFORMS } from "./shapes.js";

/** @import {FormulaPart} from "../python.js" */
/** @import {Shape} from "./shapes.js" */
/** @typedef {(typeof columns.value)[number]} Column */

/** Interactions are offered among this many terms. */
const MOST_PAIRED = 8;

/** @param {Column} column */
const pieceOf = (column) => ({ text: column.quoted, column: column.name });

const unusedColumns = () => {
  const { response, terms } = controls.value;
  const used = new Set([response.column, ...terms.map(({ text }) => text)]);
  return columns.value.filter(({ name, quoted }) => !used.has(name) && !used.has(quoted));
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

/** @param {{piece: FormulaPart, shapes: Shape[], onSelect: (piece: FormulaPart) => void}} props */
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
          onSelect={() => onSelect({ text: write(column.quoted), column: column.name })}
        >
          {label}
        </MenuItem>
      ))}
    </MenuGroup>
  );
}

export function ResponseItems() {
  const { response, terms } = controls.value;
  /** @param {Column} column A predictor that becomes the response trades places with it. */
  const choose = (column) => {
    const old = columns.value.find(({ name }) => name === response.column);
    const traded = terms.flatMap((term) => {
      if (term.column !== column.name) return [term];
      return old ? [pieceOf(old)] : [];
    });
    changeModel({ response: pieceOf(column), terms: traded });
  };
  const numeric = columns.value.filter((c) => c.kind !== "text" && c.name !== response.column);
  return (
    <>
      <ColumnItems label="Predict instead" among={numeric} onSelect={choose} />
      <ShapeItems
        piece={response}
        shapes={TRANSFORMS}
        onSelect={(piece) => changeModel({ response: piece })}
      />
    </>
  );
}

/** @param {{index: number}} props */
export function TermItems({ index }) {
  const { terms, levels } = controls.value;
  const term = terms[index];
  const name = term.column ?? "";
  /** @param {FormulaPart[]} pieces */
  const put = (...pieces) =>
    changeModel({ terms: terms.flatMap((each) => (each === term ? pieces : [each])) });
  /** @param {string} level */
  const setBaseline = (level) =>
    edit((now) => ({ ...now, baselines: { ...now.baselines, [name]: level } }));
  const [baseline, ...others] = Object.hasOwn(levels, name) ? levels[name] : [];
  return (
    <>
      <MenuItem onSelect={() => put()}>Remove {displayText(term.text)}</MenuItem>
      {others.length > 0 && (
        <MenuGroup label={`Baseline, in place of ${baseline}`}>
          {others.map((level) => (
            <MenuItem key={level} onSelect={() => setBaseline(level)}>
              {level}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      <ColumnItems label="Use instead" among={unusedColumns()} onSelect={(c) => put(pieceOf(c))} />
      <ShapeItems piece={term} shapes={SHAPES} onSelect={put} />
    </>
  );
}

/** @param {string | null} weights */
export const setWeights = (weights) => edit((now) => ({ ...now, weights }));

export function AddItems() {
  const { terms, response } = controls.value;
  /** @param {FormulaPart} piece */
  const add = (piece) => changeModel({ terms: [...terms, piece] });
  const single = terms.filter(({ column }) => column).slice(0, MOST_PAIRED);
  const pairs = single
    .flatMap((a, index) => single.slice(index + 1).map((b) => [a.text, b.text]))
    .filter((pair) => !terms.some(({ text }) => text === pair.join(":")));
  const spare = columns.value.filter(
    ({ name, kind }) => kind === "number" && name !== response.column && name !== doc.value.weights,
  );
  return (
    <>
      <ColumnItems label="A predictor" among={unusedColumns()} onSelect={(c) => add(pieceOf(c))} />
      {single.length === 1 && <ShapeItems piece={single[0]} shapes={TRANSFORMS} onSelect={add} />}
      {pairs.length > 0 && (
        <MenuGroup label="An interaction">
          {pairs.map((pair) => (
            <MenuItem
              key={pair.join()}
              onSelect={() => add({ text: pair.join(":"), column: null })}
            >
              {pair.map(displayText).join(" × ")}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      <ColumnItems label="Weights from" among={spare} onSelect={(c) => setWeights(c.name)} />
    </>
  );
}
