import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { displayText } from "../document/formula.js";
import { Display } from "../math/Formula.jsx";
import { doc } from "../state/document.js";
import {
  addTerm,
  changeModel,
  columns,
  controls,
  fittedFormula,
  formula,
  setFormula,
  typesetModel,
} from "../state/model.js";
import { fitError } from "../state/reply.js";
import { Menu, MenuItem } from "../ui/Menu.jsx";
import { AddItems, ResponseItems, setWeights, TermItems, weightColumns } from "./ModelMenus.jsx";
import { Predictions } from "./Predictions.jsx";
import { usualModels } from "./usual-models.js";
import "./ModelControls.css";

const weights = computed(() => doc.value.weights);

/** For one numeric predictor, a menu of the usual shapes that is named for the present one. */
function UsualModels() {
  const { response, predictors } = controls.value;
  const numeric = columns.value.filter(({ kind }) => kind !== "text");
  const y = numeric.find(({ name }) => name === response.column) ?? numeric.at(-1);
  const others = numeric.filter((c) => c !== y && c.name !== weights.value);
  const x = predictors.length ? others.find(({ name }) => name === predictors[0]) : others[0];
  if (!x || !y || predictors.length > 1) return null;
  const { offered, present } = usualModels(y.quoted, x.quoted, fittedFormula.value, columns.value);
  return (
    <Menu small label={present?.label ?? "Shape"}>
      {offered.map(({ label, hint, formula }) => (
        <MenuItem
          key={label}
          hint={hint}
          onSelect={() => label === present?.label || setFormula(formula)}
        >
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}

function InterceptCheck() {
  const { response, terms, intercept, onesLast, hasTerms } = controls.value;
  // A formula without an intercept cannot say where it stood, so that is remembered for its return.
  const onesWereLast = useRef(false);
  const toggle = () => {
    if (intercept) onesWereLast.current = onesLast;
    changeModel({ intercept: !intercept, onesLast: onesWereLast.current });
  };
  if (!response.text || !hasTerms) return null;
  return (
    <label class="check">
      <input type="checkbox" checked={intercept} disabled={!terms.length} onChange={toggle} />
      intercept
    </label>
  );
}

/** The model as a sentence in which each word is a menu. */
function ModelSentence() {
  const { response, terms, hasTerms } = controls.value;
  return (
    <div class="sentence">
      {hasTerms && (
        <>
          <Menu small label={displayText(response.text) || "Choose a column"}>
            <ResponseItems />
          </Menu>
          from
        </>
      )}
      {terms.map((term, index) =>
        term.removed ? (
          <span key={index}>without {displayText(term.text)}</span>
        ) : (
          <Menu
            small
            key={index}
            label={term.text === "." ? "the other columns" : displayText(term.text)}
          >
            <TermItems term={term} />
          </Menu>
        ),
      )}
      {weights.value && (
        <Menu small label={`weights: ${weights.value}`}>
          <MenuItem onSelect={() => setWeights(null)}>Remove the weights</MenuItem>
        </Menu>
      )}
      {response.text && (hasTerms || weightColumns().length > 0) && (
        <Menu small label="Add">
          <AddItems />
        </Menu>
      )}
    </div>
  );
}

/** A model with no predictor, as is left when the last is deleted, offers a column that is free. */
function MeanOnly() {
  const { response, isMean } = controls.value;
  const free = columns.value.filter(
    ({ name }) => name !== response.column && name !== weights.value,
  );
  if (!response.column || !isMean || free.length !== 1) return null;
  return (
    <p class="hint">
      With no predictor, the model is the mean.{" "}
      <button type="button" class="link no-print" onClick={() => addTerm(free[0].quoted)}>
        Predict from {free[0].name}
      </button>
    </p>
  );
}

/** The model as text and typeset, with the place of a mistake marked. */
function FormulaField() {
  const { cause, remedy, span } = fitError.value ?? {};
  const letters = [...formula.value];
  return (
    <>
      <div class="formula-field">
        <input
          class="code"
          aria-label="Formula"
          value={formula.value}
          style={{ flexBasis: `${Math.max(letters.length + 4, 20)}ch` }}
          placeholder={fittedFormula.value || "y = mx + b"}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={Boolean(span)}
          aria-describedby={span ? "formula-error" : undefined}
          onInput={(event) => setFormula(event.currentTarget.value, "formula")}
        />
        {typesetModel.value && !span && <Display parts={typesetModel.value} />}
      </div>
      {span && (
        <p id="formula-error" class="notice warning">
          <code>
            {letters.slice(Math.max(0, span[0] - 30), span[0]).join("")}
            <mark>{letters.slice(...span).join("") || " "}</mark>
            {letters.slice(span[1], span[1] + 30).join("")}
          </code>
          {cause} {remedy}
        </p>
      )}
    </>
  );
}

export default function ModelControls() {
  return (
    <div class="model-controls stack">
      <FormulaField />
      <div class="shape-line">
        <UsualModels />
        <InterceptCheck />
      </div>
      <ModelSentence />
      <MeanOnly />
      <Predictions />
    </div>
  );
}
