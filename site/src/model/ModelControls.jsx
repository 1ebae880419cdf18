import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { displayText } from "../document/formula.js";
import { doc } from "../state/document.js";
import { changeModel, controls, formula, setFormula } from "../state/model.js";
import { fitError } from "../state/reply.js";
import { Menu, MenuItem } from "../ui/Menu.jsx";
import { AddItems, ResponseItems, setWeights, TermItems } from "./ModelMenus.jsx";
import { Predictions } from "./Predictions.jsx";
import "./ModelControls.css";

const weights = computed(() => doc.value.weights);

/** The model as a sentence in which each word is a menu. */
function ModelSentence() {
  const { response, terms, intercept, ones_last } = controls.value;
  // A formula without an intercept cannot say where it stood, so that is remembered for its return.
  const onesWereLast = useRef(false);
  const toggleIntercept = () => {
    if (intercept) onesWereLast.current = ones_last;
    changeModel({ intercept: !intercept, ones_last: onesWereLast.current });
  };
  return (
    <div class="sentence">
      <Menu small label={displayText(response.text) || "Choose a column"}>
        <ResponseItems />
      </Menu>
      from
      {terms.map((term, index) => (
        <Menu small key={index} label={displayText(term.text)}>
          <TermItems index={index} />
        </Menu>
      ))}
      {weights.value && (
        <Menu small label={`weights: ${weights.value}`}>
          <MenuItem onSelect={() => setWeights(null)}>Remove the weights</MenuItem>
        </Menu>
      )}
      {response.text && (
        <>
          <span class="add">
            <Menu small label="Add">
              <AddItems />
            </Menu>
          </span>
          <label class="check">
            <input
              type="checkbox"
              checked={intercept}
              disabled={!terms.length}
              onChange={toggleIntercept}
            />
            intercept
          </label>
        </>
      )}
    </div>
  );
}

/** The same model as text, with the place of a mistake marked. */
function FormulaField() {
  const { cause, remedy, span } = fitError.value ?? {};
  const letters = [...formula.value];
  return (
    <>
      <label class="formula-field">
        Formula
        <input
          class="code"
          value={formula.value}
          placeholder={controls.value.formula || "y ~ x"}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={Boolean(span)}
          aria-describedby={span ? "formula-error" : undefined}
          onInput={(event) => setFormula(event.currentTarget.value, "formula")}
        />
      </label>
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
      <ModelSentence />
      <Predictions />
      <FormulaField />
    </div>
  );
}
