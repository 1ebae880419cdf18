/** Draws a document that Python sends: titled sections of prose, mathematics and tables. */

import { useMemo } from "preact/hooks";
import { Display, Formula } from "./Formula.jsx";
import { Table } from "./Table.jsx";
import "./Sections.css";

/** @import {Section as SectionData} from "../python.js" */

/** @param {{block: SectionData["blocks"][number], reflow?: boolean}} props */
export function Block({ block, reflow = false }) {
  if (block.kind === "table") return <Table block={block} reflow={reflow} />;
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

/** @param {SectionData & {reflow: boolean}} props */
const Section = ({ title, blocks, reflow }) =>
  useMemo(
    () => (
      <section>
        <h2>{title}</h2>
        <div class="stack">
          {blocks.map((block, index) => (
            <Block key={index} block={block} reflow={reflow} />
          ))}
        </div>
      </section>
    ),
    [blocks],
  );

/**
 * @param {object} props
 * @param {SectionData[]} props.sections
 * @param {boolean} [props.reflow] Whether a table that is too wide becomes a list, or scrolls.
 */
export const Sections = ({ sections, reflow = false }) => (
  <div class="sections">
    {sections.map(({ title, blocks }) => (
      <Section key={title} title={title} blocks={blocks} reflow={reflow} />
    ))}
  </div>
);
