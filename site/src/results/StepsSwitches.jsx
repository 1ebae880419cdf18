import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { doc, setView } from "../state/document.js";
import { changeModel, controls } from "../state/model.js";
import { Icon } from "../ui/Icon.jsx";
import { Segmented } from "../ui/Segmented.jsx";

const METHODS = { rows: "Row operations", inverse: "Inverse" };

/** Each option's key in the document's view, its name, and its values, the default first. */
const OPTIONS = /** @type {const} */ ([
  ["numbers", "Numbers", { fractions: "Fractions", decimals: "Decimals" }],
  ["notation", "Notation", { "Ax=b": "Ax = b", "Xβ=y": "Xβ̂ = y", "Xw=y": "Xw = y" }],
]);
const ONES = [
  { value: false, label: "Ones first" },
  { value: true, label: "Ones last" },
];

const settings = computed(() => doc.value.view);

function Options() {
  const { intercept, terms, onesLast } = controls.value;
  return (
    <div class="cluster step-options">
      {OPTIONS.map(([key, label, choices]) => (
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

/** The method of the steps, and a button that unfolds their other options. */
export function StepsSwitches() {
  const [open, setOpen] = useState(false);
  return (
    <div class="cluster switches step-switches no-print">
      <label class="check">
        Method
        <select
          value={String(settings.value.method ?? "rows")}
          onChange={({ currentTarget }) => setView({ method: currentTarget.value })}
        >
          {Object.entries(METHODS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        class="button quiet"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Options
        <Icon name="down" />
      </button>
      {open && <Options />}
    </div>
  );
}
