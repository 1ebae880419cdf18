/** Draws a document that Python sends: titled sections of prose, mathematics and tables. */

import { useMemo } from "preact/hooks";
import { Scroll } from "../ui/Scroll.jsx";
import { Display, Formula } from "./Formula.jsx";
import "./Sections.css";

/** @import {Section as SectionData, TableBlock} from "../python.js" */

/** @param {{block: TableBlock}} props */
function Table({ block: { label, head, rows, meanings, text_columns } }) {
  const kinds = head.map((_, column) => (text_columns?.includes(column) ? "text" : undefined));
  return (
    <>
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
              <tr key={row}>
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
      {meanings && (
        <dl class="meanings">
          {meanings.map(([name, meaning]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

/** @param {{block: SectionData["blocks"][number]}} props */
function Piece({ block }) {
  if (block.kind === "table") return <Table block={block} />;
  if (block.kind === "display") return <Display parts={block.parts} kind={block.role} />;
  return (
    <p class="prose">
      {block.parts.map((part, index) => (
        <Formula key={index} node={part} />
      ))}
      {block.entries && (
        <label class="hint entries">
          Pick one above, or here:
          <select name="entry" value={block.chosen}>
            {Object.entries(block.entries).map(([key, name]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
    </p>
  );
}

/** @param {SectionData} props */
const Section = ({ title, blocks }) =>
  useMemo(
    () => (
      <section>
        <h2>{title}</h2>
        <div class="stack">
          {blocks.map((block, index) => (
            <Piece key={index} block={block} />
          ))}
        </div>
      </section>
    ),
    [blocks],
  );

/** @param {{sections: SectionData[]}} props */
export const Sections = ({ sections }) => (
  <div class="sections">
    {sections.map(({ title, blocks }) => (
      <Section key={title} title={title} blocks={blocks} />
    ))}
  </div>
);
