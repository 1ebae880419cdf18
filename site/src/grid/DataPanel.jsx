import { computed } from "@preact/signals";
import { showSystemDialog } from "../files/NewMenu.jsx";
import { dataWidth, setWidened } from "../state/data-width.js";
import { locked } from "../state/display.js";
import { canRedo, canUndo, redo, undo } from "../state/document.js";
import { pythonTask } from "../state/engine.js";
import { activeCell, lastColumn, numberOfRows } from "../state/selection.js";
import { Icon } from "../ui/Icon.jsx";
import { Menu } from "../ui/Menu.jsx";
import { addColumn, EditItems } from "./EditItems.jsx";
import { Grid } from "./Grid.jsx";
import { cellFault, rowNote } from "./marks.js";
import "./DataPanel.css";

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

export const HistoryButtons = () => (
  <>
    <HistoryButton name="undo" label="Undo" enabled={canUndo.value} run={undo} />
    <HistoryButton name="redo" label="Redo" enabled={canRedo.value} run={redo} />
  </>
);

export function DataPanel() {
  const empty = lastColumn.value < 0;
  const width = dataWidth.value;
  return (
    <section class="data-panel" aria-labelledby="data-heading" data-width={width}>
      <div class="data-bar">
        <h2 id="data-heading" class="caption">
          Data
        </h2>
        <div class="no-print">
          {!locked.value && width === "narrow" && (
            <button type="button" class="button quiet small" onClick={showSystemDialog}>
              Type A and b
            </button>
          )}
          {width !== "narrow" && (
            <button
              type="button"
              class="button quiet small icon widen"
              aria-label="Full width"
              title="Full width"
              aria-pressed={width === "full"}
              onClick={() => setWidened(width !== "full")}
            >
              <Icon name="widen" />
            </button>
          )}
          <HistoryButtons />
          {!empty && (
            <Menu label="Edit" small>
              <EditItems />
            </Menu>
          )}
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
    </section>
  );
}
