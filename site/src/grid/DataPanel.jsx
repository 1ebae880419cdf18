import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { NewMenu } from "../files/NewMenu.jsx";
import { changeReading } from "../files/open.js";
import { locked } from "../state/display.js";
import { canRedo, canUndo, edit, redo, undo, work } from "../state/document.js";
import { pythonTask } from "../state/engine.js";
import { fitError } from "../state/reply.js";
import { activeCell, lastColumn, numberOfRows } from "../state/selection.js";
import { Icon } from "../ui/Icon.jsx";
import { Menu } from "../ui/Menu.jsx";
import { addColumn, EditItems } from "./EditItems.jsx";
import { Grid } from "./Grid.jsx";
import { cellFault, rowNote } from "./marks.js";
import "./DataPanel.css";

const FEW_COLUMNS = 3;

const origin = computed(() => work.value.origin);

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** What is wrong at the active cell, or else the table's size. */
const remark = computed(() => {
  const { row, column } = activeCell.value;
  const size = `${counted(numberOfRows.value, "row")}, ${counted(lastColumn.value + 1, "column")}`;
  return cellFault(row, column) ?? rowNote(row) ?? (locked.value ? `${size}, locked` : size);
});

/** @param {{name: "undo" | "redo", label: string, enabled: boolean, run: () => void}} props */
const HistoryButton = ({ name, label, enabled, run }) => (
  <button
    type="button"
    class="button quiet small icon"
    aria-label={label}
    title={label}
    aria-disabled={!enabled}
    onClick={run}
  >
    <Icon name={name} />
  </button>
);

/** The ways to read cells that could mean two things. */
function Choices() {
  const choices = fitError.value?.choices;
  if (!choices?.length) return null;
  /** @param {object} marks */
  const choose = (marks) =>
    edit((document) => ({ ...document, table: { ...document.table, ...marks } }));
  return (
    <div class="notice warning cluster">
      Which is meant?
      {choices.map(({ label, options }) => (
        <button key={label} type="button" class="button small" onClick={() => choose(options)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function ReadingLine() {
  if (!origin.value) return null;
  const { name, reading } = origin.value;
  return (
    <div class="reading hint">
      <p>
        <b>{name}</b>: {reading.description}{" "}
        {!locked.value && (
          <button
            type="button"
            class="link no-print"
            aria-label="Change how it is read"
            onClick={changeReading}
          >
            Change
          </button>
        )}
      </p>
      {reading.notes.length > 0 && (
        <details open={reading.notes.length < 3}>
          <summary>{counted(reading.notes.length, "note")}</summary>
          {reading.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </div>
  );
}

export function DataPanel() {
  const empty = lastColumn.value < 0;
  const many = lastColumn.value >= FEW_COLUMNS;
  const [widened, setWidened] = useState(false);
  const width = many ? (widened ? "full" : "wide") : "narrow";
  return (
    <section class="data-panel" aria-labelledby="data-heading" data-width={width}>
      <div class="data-bar">
        <h2 id="data-heading" class="caption">
          Data
        </h2>
        <div class="no-print">
          {many && (
            <button
              type="button"
              class="button quiet small icon widen"
              aria-label="Full width"
              title="Full width"
              aria-pressed={widened}
              onClick={() => setWidened(!widened)}
            >
              <Icon name="widen" />
            </button>
          )}
          <HistoryButton name="undo" label="Undo" enabled={canUndo.value} run={undo} />
          <HistoryButton name="redo" label="Redo" enabled={canRedo.value} run={redo} />
          {!empty && (
            <Menu label="Edit" small>
              <EditItems />
            </Menu>
          )}
          {!locked.value && <NewMenu />}
        </div>
      </div>
      {empty ? (
        <p class="no-table hint">
          {pythonTask.value ? `${pythonTask.value}…` : "No table is open."}
        </p>
      ) : (
        <>
          <Grid />
          <div class="data-bar hint">
            <p>{remark}</p>
            {!locked.value && (
              <button
                type="button"
                class="button quiet small no-print"
                aria-label="Add column"
                onClick={() => addColumn(lastColumn.value + 1)}
              >
                <Icon name="plus" />
                Column
              </button>
            )}
          </div>
        </>
      )}
      <Choices />
      <ReadingLine />
    </section>
  );
}
