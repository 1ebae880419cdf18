import { setView } from "../../state/document.js";
import { switches } from "../../state/view.js";
import { setGuess } from "./guess.js";
import "./Guess.css";

/** @import {Guess} from "../../python.js" */

/**
 * The user's coefficients, which can be typed, and their SSE beside the least.
 * @param {{guess: Guess}} props
 */
export default function GuessPanel({ guess }) {
  const values = guess.coefficients.map(({ value }) => value);
  const revealed = guess.least !== null;
  return (
    <div class="guess">
      {guess.coefficients.map(({ key, name, value }, index) => (
        <label key={key}>
          <span>{key === "ownIntercept" ? "Your intercept" : `Your slope for ${name}`}</span>
          <input
            type="number"
            step="any"
            value={value}
            onChange={({ currentTarget }) =>
              setGuess(guess, values.with(index, currentTarget.valueAsNumber))
            }
          />
        </label>
      ))}
      <p>
        Your SSE is <b class="yours">{guess.sse}</b>.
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
