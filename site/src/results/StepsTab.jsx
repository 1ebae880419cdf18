import { computed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Sections } from "../math/Sections.jsx";
import { doc, setView } from "../state/document.js";
import { dragging } from "../state/pointer.js";
import { useView } from "../state/reply.js";
import { StepsSwitches } from "./StepsSwitches.jsx";
import "./tabs.css";

/** @import {Section, StepsOptions} from "../python.js" */

const settings = computed(() => doc.value.view);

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
      <StepsSwitches />
      {view.long_rows > 0 && <AllRows count={view.long_rows} />}
      <Sections sections={shown.current} />
    </div>
  );
}
