import { setView } from "../../state/document.js";
import { useView } from "../../state/reply.js";
import { PickedRow } from "../scatter/PickedRow.jsx";
import { Scatter } from "../scatter/Scatter.jsx";
import "./DiagnosticsTab.css";

/** @import {EffectPages, ScatterChart} from "../../python.js" */
/** @typedef {[string, ScatterChart][]} Figures */

const MOST_HELD = 12;

/** @param {{figures: Figures, Heading: "h2" | "h3"}} props */
const Gallery = ({ figures, Heading }) => (
  <div class="gallery">
    {figures.map(([name, figure]) => (
      <div key={name}>
        <Heading>{figure.heading}</Heading>
        <Scatter figure={figure} view="diagnostics" name={name} />
        <p class="hint">{figure.meaning}</p>
      </div>
    ))}
  </div>
);

/** @param {{effects: EffectPages, figures: Figures}} props */
function PartialEffects({ effects: { pages, page, held, undetermined }, figures }) {
  return (
    <div class="stack effects">
      <h2>Partial effects</h2>
      <p class="prose">
        Each line is the fit as one predictor varies and the others stay at their middle or
        commonest values{held.length <= MOST_HELD && ` (${held.join(", ")})`}. Each point lies its
        residual away from the line.
      </p>
      {pages.length > 1 && (
        <label class="field">
          Predictors
          <select
            value={page}
            onChange={({ currentTarget }) => setView({ effects: Number(currentTarget.value) })}
          >
            {pages.map((names, index) => (
              <option value={index}>{names.join(", ")}</option>
            ))}
          </select>
        </label>
      )}
      {undetermined.length > 0 && (
        <p class="notice">
          The data does not determine the effect of {undetermined.join(", ")} with the others held.
        </p>
      )}
      <Gallery figures={figures} Heading="h3" />
    </div>
  );
}

export default function DiagnosticsTab() {
  const view = useView("diagnostics");
  if (!view) return null;
  const figures = Object.entries(view.figures);
  const effectNames = view.effects?.figures ?? [];
  /** @param {boolean} wanted */
  const effects = (wanted) => figures.filter(([name]) => effectNames.includes(name) === wanted);
  return (
    <div class="stack diagnostics">
      <PickedRow hint="Pick a point in any plot, or a row of the table, to find it in all of them." />
      {view.notes.map((note) => (
        <p class="notice">{note}</p>
      ))}
      <Gallery figures={effects(false)} Heading="h2" />
      {view.effects && <PartialEffects effects={view.effects} figures={effects(true)} />}
    </div>
  );
}
