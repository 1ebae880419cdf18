import { computed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Sections } from "../math/Sections.jsx";
import { doc, setView } from "../state/document.js";
import { changeModel, controls } from "../state/model.js";
import { dragging } from "../state/pointer.js";
import { useView } from "../state/reply.js";
import { Segmented } from "../ui/Segmented.jsx";
import "./tabs.css";

/** @import {Section, StepsOptions} from "../python.js" */

/** Each switch's key in the document's view, its name, and its values, the default first. */
const SWITCHES = /** @type {const} */ ([
  ["numbers", "Numbers", { fractions: "Fractions", decimals: "Decimals" }],
  ["method", "Method", { rows: "Row operations", inverse: "Inverse" }],
  ["notation", "Notation", { "Ax=b": "Ax = b", "Xβ=y": "Xβ̂ = y", "Xw=y": "Xw = y" }],
]);
const ONES = [
  { value: false, label: "Ones first" },
  { value: true, label: "Ones last" },
];

const settings = computed(() => doc.value.view);

function Switches() {
  const { intercept, terms, onesLast } = controls.value;
  return (
    <div class="cluster switches no-print">
      {SWITCHES.map(([key, label, choices]) => (
        <Segmented
          key={key}
          label={label}
          value={settings.value[key] ?? Object.keys(choices)[0]}
          options={Object.entries(choices).map(([value, text]) => ({ value, label: text }))}
          onChange={(value) => setView({ [key]: value })}
        />
      ))}
      {intercept && terms.length > 0 && (
        <Segmented
          label="The column of ones"
          value={onesLast}
          options={ONES}
          onChange={(last) => changeModel({ onesLast: last })}
        />
      )}
    </div>
  );
}

/** @param {{count: number}} props The rows of a table too long to write out unasked. */
const AllRows = ({ count }) => (
  <label class="check all-rows no-print">
    <input
      type="checkbox"
      checked={settings.value.allRows === true}
      onChange={(event) => setView({ allRows: event.currentTarget.checked })}
    />
    Write out all {count} rows
  </label>
);

/** @param {Event} event A click on an entry of a matrix, or a choice from the list of them. */
function pickEntry({ target, type }) {
  const entry =
    target instanceof HTMLSelectElement
      ? type === "change" && target.value
      : /** @type {Element} */ (target).closest("[data-entry]")?.getAttribute("data-entry");
  if (entry) setView({ entry });
}

/** @param {HTMLElement | null} panel */
const stepsInView = (panel) =>
  [...(panel?.querySelectorAll("section") ?? [])].flatMap((section, index) => {
    const { top, bottom } = section.getBoundingClientRect();
    return bottom > 0 && top < innerHeight ? [index + 1] : [];
  });

/** During a drag only the steps in view follow it, and the others catch up when it ends. */
export default function StepsTab() {
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  const held = dragging.value;
  const options = useMemo(
    /** @returns {StepsOptions} */ () => (held ? { only: stepsInView(panel.current) } : {}),
    [held],
  );
  const view = useView("steps", options);
  const shown = useRef(/** @type {Section[]} */ ([]));
  if (!view) return null;
  const fresh = view.sections;
  shown.current = view.partial
    ? shown.current.map((old) => fresh.find(({ title }) => title === old.title) ?? old)
    : fresh;
  return (
    // biome-ignore lint/a11y: it listens for its children, and the keyboard has the list of entries
    <div ref={panel} class="steps" onClick={pickEntry} onChange={pickEntry}>
      <Switches />
      {view.long_rows > 0 && <AllRows count={view.long_rows} />}
      <Sections sections={shown.current} />
    </div>
  );
}
