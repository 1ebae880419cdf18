import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellEntry, entryText, setEntryText } from "../state/cell-entry.js";
import { locked } from "../state/display.js";
import { openingId } from "../state/document.js";
import { engineStatus } from "../state/engine.js";
import { pickedRow } from "../state/pointer.js";
import {
  activeCell,
  cellToReveal,
  FIRST_CELL,
  lastRow,
  selectRange,
  table,
} from "../state/selection.js";
import { fetchBlock, loadedRows } from "../state/source-rows.js";
import { MenuList } from "../ui/Menu.jsx";
import { CellKeys } from "./CellKeys.jsx";
import { copyRange, pasteRange } from "./clipboard.js";
import { columnEdges } from "./column-widths.js";
import { EditItems } from "./EditItems.jsx";
import { beginEntry } from "./editing.js";
import { keyInEntry, keyInGrid } from "./keyboard.js";
import { below, pointerHandlers, Touched } from "./pointer.js";
import { cellId, HeaderRow, Row } from "./Row.jsx";
import { ROW_HEIGHT, useViewport, useWidth } from "./viewport.js";
import "./Grid.css";
import "./frame.css";

/**
 * Browsers differ on which element gets a clipboard event when no text is selected.
 * @param {{current: HTMLElement | null}} grid
 */
function useClipboard(grid) {
  useLayoutEffect(() => {
    const stop = new AbortController();
    /** @param {Event} event */
    const handle = (event) => {
      if (document.activeElement !== grid.current || !(event instanceof ClipboardEvent)) return;
      if (event.type === "copy" || event.type === "cut") return copyRange(event);
      const text = event.clipboardData?.getData("text/plain");
      if (event.type === "paste" && !text) return;
      // Safari offers Copy and Cut only if their "before" events are cancelled.
      event.preventDefault();
      if (event.type === "paste" && text) pasteRange(text);
    };
    for (const type of ["copy", "cut", "paste", "beforecopy", "beforecut"]) {
      document.addEventListener(type, handle, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
}

/** The table as a spreadsheet. Only the cells in view are drawn. */
export function Grid() {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const touched = useRef(false);
  const [menuAt, setMenuAt] = useState(/** @type {import("./pointer.js").Point | null} */ (null));
  const { columns } = table.value;
  const sample = loadedRows(table.value, 1, 12);
  const digits = Math.max(2, String(lastRow.value).length);
  const room = useWidth(element);
  // Columns keep their widths while cells are edited.
  const edges = useMemo(
    () => columnEdges(columns, sample, digits, room),
    [columns, digits, room, Array.isArray(sample[1])],
  );

  const view = useViewport(element, lastRow.value, edges);
  const cells = loadedRows(table.value, view.firstRow, view.lastRow);
  const lacking = cells.find((row) => typeof row === "number");
  const ready = engineStatus.value.stage === "ready";
  useEffect(() => {
    if (ready && lacking !== undefined) fetchBlock(table.value, lacking);
  });

  useClipboard(element);
  useLayoutEffect(() => {
    selectRange({ top: 1, bottom: 1, left: 0, right: 0 });
    view.reveal(FIRST_CELL);
  }, [openingId.value]);
  useLayoutEffect(() => {
    const { row, column } = activeCell.value;
    if (pickedRow.value === null || pickedRow.value === row) return;
    selectRange({ top: pickedRow.value, bottom: pickedRow.value, left: column, right: column });
    view.reveal({ row: pickedRow.value, column: -1 });
  }, [pickedRow.value]);
  useLayoutEffect(() => view.reveal(cellToReveal.value), [cellToReveal.value]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (cellEntry.value) {
      if (!keyInEntry(event)) return;
      // Going straight on to the next cell keeps a phone's keyboard open.
      if (touched.current && event.key === "Enter") beginEntry(true);
      else element.current?.focus({ preventScroll: true });
    } else if (event.key === "ContextMenu" || (event.key === "F10" && event.shiftKey)) {
      const anchor = document.getElementById(cellId(activeCell.value)) ?? element.current;
      if (anchor) setMenuAt(below(anchor));
    } else if (!keyInGrid(event)) {
      if (cellEntry.value) view.reveal(activeCell.value);
      return;
    }
    event.preventDefault();
  };

  /** @param {KeyboardEvent} event A character that came before the cell's field could take it. */
  const onKeyPress = (event) => {
    if (!cellEntry.value || event.target !== element.current) return;
    event.preventDefault();
    setEntryText(entryText.peek() + event.key);
  };

  /** @type {(from: number, end: number) => number[]} */
  const span = (from, end) => Array.from({ length: end - from }, (_, index) => from + index);
  // A row whose props stay the same is not drawn again.
  const { firstColumn, endColumn } = view;
  const layout = {
    edges,
    columns: useMemo(() => span(firstColumn, endColumn), [firstColumn, endColumn]),
  };
  const drawn = span(view.firstRow, view.lastRow + 1);
  const { row, column } = activeCell.value;
  const inView = [0, ...drawn].includes(row) && [-1, ...layout.columns].includes(column);
  return (
    <Touched.Provider value={touched}>
      <div
        class="sheet-frame"
        style={{
          "--row": `${ROW_HEIGHT}px`,
          "--rows": lastRow.value + 1,
          "--row-numbers": `${edges[0]}px`,
        }}
      >
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot place its rows one by one */}
        <div
          ref={element}
          class="sheet"
          role="grid"
          data-menu={menuAt ? "open" : undefined}
          tabIndex={0}
          aria-label="Data"
          aria-describedby="sheet-help"
          aria-rowcount={lastRow.value + 1}
          aria-colcount={columns.length + 1}
          aria-multiselectable="true"
          aria-readonly={locked.value}
          aria-activedescendant={inView ? cellId(activeCell.value) : undefined}
          onScroll={view.onScroll}
          onWheel={view.onWheel}
          onKeyDown={onKeyDown}
          onKeyPress={onKeyPress}
          {...pointerHandlers(touched, setMenuAt)}
        >
          <div style={{ height: `${view.height}px`, minWidth: `${edges.at(-1)}px` }}>
            <HeaderRow {...layout} />
            {drawn.map((at, index) => (
              <Row key={at} row={at} top={view.offset(at)} cells={cells[index]} {...layout} />
            ))}
          </div>
        </div>
        {view.moreBefore && <div class="more-columns before" />}
        {view.moreAfter && <div class="more-columns after" />}
        {touched.current && <CellKeys top={view.offset(row) - view.scrollTop} />}
      </div>
      <p id="sheet-help" hidden>
        Arrow keys move, typing or Enter edits, Space excludes or restores the row, and Shift+F10
        opens the menu.
      </p>
      {menuAt && (
        <MenuList label="Edit" {...menuAt} opener={element.current} onClose={() => setMenuAt(null)}>
          <EditItems />
        </MenuList>
      )}
    </Touched.Provider>
  );
}
