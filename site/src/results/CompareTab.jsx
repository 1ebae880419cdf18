import { computed } from "@preact/signals";
import { isSameModel, MOST_PINNED, pinModel } from "../document/model-edits.js";
import { Display } from "../math/Formula.jsx";
import { doc, edit } from "../state/document.js";
import { fittedFormula } from "../state/model.js";
import { fitError, useView } from "../state/reply.js";
import { outdated, ResultButton } from "../ui/ResultButton.jsx";
import { Scroll } from "../ui/Scroll.jsx";
import ComparePlot from "./ComparePlot.jsx";
import "./tabs.css";

/** @import {ModelColumn} from "../python.js" */

const pinned = computed(() => doc.value.pinned);
const full = computed(() => pinned.value.length >= MOST_PINNED);

/** @param {string} model */
const pin = (model) => edit((now) => pinModel(now, model));

/** @param {{column: ModelColumn}} props */
function Actions({ column: { choice, name, is_present } }) {
  if (!choice) {
    const disabled = full.value || fitError.value !== null || !fittedFormula.value;
    return (
      <ResultButton disabled={disabled} onClick={() => pin(fittedFormula.peek())}>
        Pin this model
      </ResultButton>
    );
  }
  // The table may be older than the document, so the pin is found by what it holds.
  const own = pinned.value.find((other) => isSameModel(other, choice));
  const unpin = () =>
    edit((now) => ({ ...now, pinned: now.pinned.filter((other) => other !== own) }));
  const use = () =>
    edit((now) =>
      own ? { ...now, model: own.model, weights: own.weights, baselines: own.baselines } : now,
    );
  return (
    <div class="cluster">
      {(!is_present || fitError.value) && (
        <ResultButton label={`Use ${name}`} disabled={!own} onClick={use}>
          Use
        </ResultButton>
      )}
      <ResultButton label={`Unpin ${name}`} disabled={!own} onClick={unpin}>
        Unpin
      </ResultButton>
    </div>
  );
}

/** @param {{columns: ModelColumn[]}} props */
function ComparisonTable({ columns }) {
  const figures = Object.keys(columns.find(({ cells }) => cells)?.cells ?? {});
  /** @type {[string, (column: ModelColumn) => import("preact").ComponentChild][]} */
  const rows = [
    ["Formula", ({ formula }) => <code>{formula}</code>],
    [
      "Fit",
      ({ equation, error }) =>
        equation ? <Display parts={equation} /> : (error ?? "no single answer"),
    ],
    ...figures.map(
      (name) => /** @type {(typeof rows)[0]} */ ([name, ({ cells }) => cells?.[name] ?? "–"]),
    ),
  ];
  return (
    <Scroll label="Models side by side">
      <table class="table side-by-side">
        <thead>
          <tr>
            <td />
            {columns.map(({ name, pin: place, is_present }) => (
              <th
                key={name}
                scope="col"
                style={{
                  color:
                    place === null ? "var(--fit)" : `var(--series-${(place % MOST_PINNED) + 1})`,
                }}
              >
                {name}
                {is_present && place !== null && " (current)"}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, cell]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map((column) => (
                <td key={column.name}>{cell(column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot class="no-print">
          <tr>
            <td />
            {columns.map((column) => (
              <td key={column.name}>
                <Actions column={column} />
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Scroll>
  );
}

export default function CompareTab() {
  const view = useView("compare");
  if (!view) return null;
  const { columns, suggestions, verdicts } = view;
  return (
    <div class="compare stack">
      <div class="cluster no-print">
        <span class="hint">
          Pin a model and change the current one{suggestions.length ? ", or compare with:" : "."}
        </span>
        {suggestions.map(({ label, model: other }) => (
          <ResultButton
            key={other}
            disabled={full.value || outdated.value}
            onClick={() => pin(other)}
          >
            {label}
          </ResultButton>
        ))}
      </div>
      <div class="beside">
        <ComparisonTable columns={columns} />
        {columns.length > 1 && <ComparePlot />}
      </div>
      {verdicts.map(({ lead, sentences }) => (
        <div key={lead} class="prose verdict">
          <strong>{lead}</strong>
          {sentences.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      ))}
    </div>
  );
}
