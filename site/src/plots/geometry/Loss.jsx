import { setView } from "../../state/document.js";
import GuessPanel from "../guess/GuessPanel.jsx";
import { LossChart } from "./LossChart.jsx";

/** @import {LossView} from "../../python.js" */

/** @param {{view: LossView}} props */
function AxisChoice({ view: { terms, chosen } }) {
  /** @type {(index: number, name: string) => void} */
  const choose = (index, name) => {
    const [lossX, lossY] = chosen.includes(name) ? chosen.toReversed() : chosen.with(index, name);
    setView({ lossX, lossY });
  };
  return (
    <div class="cluster">
      {["Across", "Up"].map((label, index) => (
        <label class="field">
          {label}
          <select
            value={chosen[index]}
            onChange={({ currentTarget }) => choose(index, currentTarget.value)}
          >
            {terms.map((term) => (
              <option value={term.name}>{term.label}</option>
            ))}
          </select>
        </label>
      ))}
      <p class="hint">At each point, the other coefficients take their best values.</p>
    </div>
  );
}

/** @param {{view: LossView}} props */
export function Loss({ view }) {
  const { figures, guess, gradient } = view;
  return (
    <div class="picture">
      <div class={figures.round ? "charts two" : "charts"}>
        <div>
          <h2>{figures.round ? "A narrow valley" : "The SSE of every choice"}</h2>
          <LossChart figure={figures.loss} guess={guess} />
        </div>
        {figures.round && (
          <div>
            <h2>The same valley, straightened</h2>
            <LossChart figure={figures.round} guess={guess} />
          </div>
        )}
      </div>
      <div class="stack">
        <p>{view.meaning} Click or drag to try other coefficients.</p>
        {figures.round && (
          <p>
            The valley is narrow because one coefficient can nearly make up for the other. Measured
            along its floor and across it, it is a round bowl.
          </p>
        )}
        {view.terms.length > 2 && <AxisChoice view={view} />}
        <GuessPanel guess={guess} />
        <p>
          The gradient there is {gradient}.
          {figures.loss.downhill &&
            " The arrow points downhill, at right angles to the contour as drawn."}
        </p>
      </div>
    </div>
  );
}
