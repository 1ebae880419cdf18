import { withAnswer } from "../document/choices.js";
import { showsPanel } from "../state/display.js";
import { edit } from "../state/document.js";
import { toggleRows } from "../state/exclusions.js";
import { setFormula } from "../state/model.js";
import { behind, fitError, reply } from "../state/reply.js";
import { answersHidden, hasLesson } from "../state/view.js";
import { ResultButton } from "../ui/ResultButton.jsx";
import "./Notices.css";

/** @import {Choice, Dependency, Notice, OutlierReport, PageReport} from "../python.js" */

const ABOUT_DATA = [
  "summary_rows",
  "suspect_rows",
  "bad_cell",
  "missing_values",
  "zero_weights",
  "excluded",
  "missing_code",
  "text_column",
  "unused_column",
  "absent_baseline",
  "reading",
  "date_unit",
];
/** These are shown above the tabs. The Statistics tab has the rest. */
export const ABOVE_TABS = [
  ...ABOUT_DATA,
  "model_reading",
  "straightened",
  "implicit",
  "singular",
  "outlier",
  "constant_response",
  "perfect_fit",
  "no_spare_rows",
  "undetermined_prediction",
  "extrapolation",
];
const WARNINGS = ["suspect_rows", "bad_cell", "missing_code", "text_column", "singular"];

/** @param {{choices?: Choice[]}} props */
const ChoiceButtons = ({ choices = [] }) => (
  <>
    {choices.map(({ label, options }) => (
      <ResultButton
        key={label}
        disabled={behind.value}
        onClick={() => edit((now) => withAnswer(now, options))}
      >
        {label}
      </ResultButton>
    ))}
  </>
);

/** @param {{dependencies: Dependency[]}} props */
const DropButtons = ({ dependencies }) => (
  <div class="cluster">
    {dependencies[0].drop.map(({ label, model }) => (
      <ResultButton key={model} onClick={() => setFormula(model)}>
        Drop {label}
      </ResultButton>
    ))}
  </div>
);

/** @param {{outlier: OutlierReport}} props */
function Outlier({ outlier }) {
  const { row, title, story } = outlier;
  const fits = /** @type {const} */ ([
    [`With row ${row}`, outlier.with],
    ["Without it", outlier.without],
  ]);
  return (
    <div class="notice warning stack outlier">
      <div class="cluster">
        <strong>{title}</strong>
        <ResultButton onClick={() => toggleRows(row)}>Exclude row {row}</ResultButton>
      </div>
      {/* A lesson tells its own story, and needs the room for the tab that it speaks of. */}
      <details open={!hasLesson.value}>
        <summary>Why</summary>
        <p>{story.join(" ")}</p>
        <table class="table">
          <thead>
            <tr>
              <td />
              <th scope="col" class="text">
                The fit
              </th>
              <th scope="col">The other rows’ SSE</th>
            </tr>
          </thead>
          <tbody>
            {fits.map(([name, fit]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td class="text">
                  <div>{fit.equation ?? "no single answer"}</div>
                </td>
                <td>{fit.others_sse_text}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}

/** @param {{notice: Notice, report: PageReport}} props */
function NoticeItem({ notice: { code, text, choices }, report }) {
  if (code === "outlier" && report.outlier) return <Outlier outlier={report.outlier} />;
  return (
    <div class={WARNINGS.includes(code) ? "notice warning cluster" : "notice cluster"}>
      <p>{text}</p>
      <ChoiceButtons choices={choices} />
      {code === "singular" && <DropButtons dependencies={report.dependencies} />}
      {code === "excluded" && (
        <ResultButton disabled={false} onClick={() => edit((now) => ({ ...now, excluded: [] }))}>
          Restore
        </ResultButton>
      )}
    </div>
  );
}

/** What the user must know about this fit, or why there is none. */
export default function Notices() {
  if (fitError.value) {
    const { cause, remedy, span, choices } = fitError.value;
    // A mistake in the formula is shown beside the formula, if that is on the page.
    if (span && !choices?.length && showsPanel("model")) return null;
    return (
      <div class="notices notice warning cluster">
        <p>
          <strong>{cause}</strong> {remedy}
        </p>
        <ChoiceButtons choices={choices} />
      </div>
    );
  }
  const report = reply.value?.report;
  const codes = answersHidden.value ? ABOUT_DATA : ABOVE_TABS;
  const notices = report?.notices.filter((n) => codes.includes(n.code)) ?? [];
  if (!report || !notices.length) return null;
  return (
    <div class="notices stack">
      {notices.map((notice, index) => (
        <NoticeItem key={index} notice={notice} report={report} />
      ))}
    </div>
  );
}
