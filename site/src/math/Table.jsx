import { useRef, useState } from "preact/hooks";
import { useMeasuring } from "../ui/measuring.js";
import { Scroll } from "../ui/Scroll.jsx";
import { Formula } from "./Formula.jsx";
import "./Table.css";

/** @import {TableBlock} from "../python.js" */

/** @param {TableBlock} props */
function Columns({ label, head, rows, text_columns, marks }) {
  const kinds = head.map((_, column) => (text_columns?.includes(column) ? "text" : undefined));
  return (
    <Scroll label={label}>
      <table class="table" aria-label={label}>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} scope="col" class={column ? kinds[column] : "first"}>
                <Formula node={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} {...marks?.[row]}>
              <th scope="row">
                <Formula node={name} />
              </th>
              {cells.map((cell, column) => (
                <td key={column} class={kinds[column + 1]}>
                  <Formula node={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

/** @param {TableBlock} props Each row is its name, then its cells under their columns' names. */
const RowList = ({ label, head, rows, marks }) => (
  <ul class="row-list" aria-label={label}>
    {rows.map(([name, ...cells], row) => (
      <li key={row} {...marks?.[row]}>
        <Formula node={name} />
        <dl>
          {cells.map(
            (cell, column) =>
              cell && (
                <div key={column}>
                  <dt>
                    <Formula node={head[column + 1]} />
                  </dt>
                  <dd>
                    <Formula node={cell} />
                  </dd>
                </div>
              ),
          )}
        </dl>
      </li>
    ))}
  </ul>
);

/** @param {TableBlock} block Drawn in columns where they fit, and otherwise as a list. */
function Reflowing(block) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The width that the columns need, while there is less.
  const [needed, setNeeded] = useState(0);
  useMeasuring(frame, (element) => {
    const width = element.querySelector("table")?.offsetWidth ?? needed;
    setNeeded(width > element.clientWidth ? width : 0);
  });
  return <div ref={frame}>{needed ? <RowList {...block} /> : <Columns {...block} />}</div>;
}

/** @param {{block: TableBlock, reflow: boolean}} props */
export const Table = ({ block, reflow }) => (
  <>
    {reflow ? <Reflowing {...block} /> : <Columns {...block} />}
    {block.meanings && (
      <dl class="meanings">
        {block.meanings.map(([name, meaning]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    )}
  </>
);
