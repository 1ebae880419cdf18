import { Display } from "../math/Formula.jsx";
import { edit } from "../state/document.js";
import { useView } from "../state/reply.js";
import { Scroll } from "../ui/Scroll.jsx";
import ComparePlot from "./ComparePlot.jsx";
import "./tabs.css";

/** @import {ModelColumn} from "../python.js" */
/** @import {Document, Model} from "../document/types.js" */

/** As many as there are series colours. */
const MOST_PINNED = 5;

/** @param {(document: Document) => Model[]} change */
const setPinned = (change) => edit((now) => ({ ...now, pinned: change(now) }));

/** @param {string} model */
const pin = (model) =>
  setPinned(({ pinned, weights, baselines }) => [...pinned, { model, weights, baselines }]);

/** @param {{column: ModelColumn, model: string, full: boolean}} props */
function Actions({ column: { pin: place, name, is_present }, model, full }) {
  if (place === null) {
    return (
      <button type="button" class="button small" disabled={full} onClick={() => pin(model)}>
        Pin this model
      </button>
    );
  }
  const unpin = () => setPinned(({ pinned }) => pinned.filter((_, other) => other !== place));
  const use = () => edit((now) => ({ ...now, ...now.pinned[place] }));
  return (
    <div class="cluster">
      {!is_present && (
        <button type="button" class="button small" aria-label={`Use ${name}`} onClick={use}>
          Use
        </button>
      )}
      <button type="button" class="button small" aria-label={`Unpin ${name}`} onClick={unpin}>
        Unpin
      </button>
    </div>
  );
}

/** @param {{columns: ModelColumn[], model: string, full: boolean}} props */
function ComparisonTable({ columns, model, full }) {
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
                <Actions column={column} model={model} full={full} />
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
  const { columns, model, suggestions, verdicts } = view;
  const full = columns.filter((column) => column.pin !== null).length >= MOST_PINNED;
  return (
    <div class="compare stack">
      <div class="cluster no-print">
        <span class="hint">
          Pin a model and change the current one{suggestions.length ? ", or compare with:" : "."}
        </span>
        {suggestions.map(({ label, model: other }) => (
          <button
            key={other}
            type="button"
            class="button small"
            disabled={full}
            onClick={() => pin(other)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="beside">
        <ComparisonTable columns={columns} model={model} full={full} />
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
