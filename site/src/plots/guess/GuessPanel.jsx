import { useState } from "preact/hooks";
import { setView } from "../../state/document.js";
import { switches } from "../../state/view.js";
import { guessedValues, setGuess } from "./guess.js";
import "./Guess.css";

/** @import {Guess} from "../../python.js" */

/**
 * A field that keeps what is being typed to itself, until Enter or until it is left.
 * @param {{label: string, value: string, onChange: (text: string) => void}} props
 */
function CoefficientField({ label, value, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const finish = () => {
    if (typed !== null) onChange(typed.trim());
    setTyped(null);
  };
  return (
    <label>
      <span>{label}</span>
      <input
        value={typed ?? value}
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={finish}
        onKeyDown={({ key }) => {
          if (key === "Enter") finish();
          if (key === "Escape") setTyped(null);
        }}
      />
    </label>
  );
}

/**
 * The user's coefficients, which can be typed, and their SSE beside the least.
 * @param {{guess: Guess}} props
 */
export default function GuessPanel({ guess }) {
  const values = guessedValues(guess);
  const revealed = guess.least !== null;
  return (
    <div class="guess">
      {guess.coefficients.map(({ key, name }, index) => (
        <CoefficientField
          key={key}
          label={key === "ownIntercept" ? "Your intercept" : `Your slope for ${name}`}
          value={String(values[index])}
          onChange={(text) => setGuess(guess, values.with(index, text))}
        />
      ))}
      <p>
        {guess.note} Your {guess.sse_name} is <b class="yours">{guess.sse}</b>.
        {revealed && (
          <>
            {" "}
            The least is <b class="least">{guess.least}</b>. {guess.verdict}
          </>
        )}
      </p>
      {switches.own.value && (
        <button
          type="button"
          class="button small no-print"
          onClick={() => setView({ best: !switches.best.peek() })}
        >
          {switches.best.value ? "Hide the best line" : "Show the best line"}
        </button>
      )}
    </div>
  );
}
