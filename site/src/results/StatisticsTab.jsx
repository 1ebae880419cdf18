import { Sections } from "../math/Sections.jsx";
import { doc, edit } from "../state/document.js";
import { reply, useView } from "../state/reply.js";
import { ABOVE_TABS } from "./Notices.jsx";
import "./tabs.css";

/** @import {ProseBlock} from "../python.js" */

const LEVELS = [0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999];
const ELSEWHERE = [...ABOVE_TABS, "observations_cut"];

function Level() {
  const { level } = doc.value;
  return (
    <label class="cluster switches check">
      Confidence level
      <select
        value={level}
        onChange={({ currentTarget: { value } }) =>
          edit((now) => ({ ...now, level: Number(value) }))
        }
      >
        {[...new Set([...LEVELS, level])].sort().map((value) => (
          <option key={value} value={value}>
            {Number((value * 100).toPrecision(9))}%
          </option>
        ))}
      </select>
    </label>
  );
}

export default function StatisticsTab() {
  const view = useView("statistics");
  if (!view) return null;
  /** @type {ProseBlock[]} */
  const blocks = (reply.value?.report?.notices ?? [])
    .filter(({ code }) => !ELSEWHERE.includes(code))
    .map(({ text }) => ({ kind: "prose", parts: [text] }));
  return (
    <div>
      <Level />
      <Sections
        reflow
        sections={[...view.sections, ...(blocks.length ? [{ title: "Notes", blocks }] : [])]}
      />
    </div>
  );
}
