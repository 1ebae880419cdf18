import { useState } from "preact/hooks";
import { closeDialog } from "../state/messages.js";
import { reply } from "../state/reply.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import "./dialogs.css";

/** @import {Origin, ReadingOptions} from "../document/types.js" */

/**
 * @typedef {object} Props
 * @property {string} name
 * @property {ReadingOptions} options What the user has chosen so far.
 * @property {Origin["reading"]} [reading] What came of it, unless the file was refused.
 * @property {(options: ReadingOptions) => void} reopen
 */

/** @type {["separator" | "decimal" | "orientation" | "dates", string, Record<string, string>][]} */
const SETTINGS = [
  [
    "separator",
    "Separator",
    { ",": "Comma", ";": "Semicolon", "\t": "Tab", " ": "Spaces", "|": "Bar" },
  ],
  ["decimal", "Decimal mark", { ".": "Point (1.5)", ",": "Comma (1,5)" }],
  ["orientation", "Each variable is", { columns: "A column", rows: "A row" }],
  ["dates", "Date order", { dmy: "Day first", mdy: "Month first" }],
];
const TYPES = { number: "Numbers", date: "Dates", text: "Categories" };

/**
 * @param {object} props
 * @param {string} props.label
 * @param {Record<string, string>} props.choices
 * @param {string | null} [props.value]
 * @param {string | null} [props.found] What the reader took it to be.
 * @param {(value: string | undefined) => void} props.onChange
 */
function Choice({ label, choices, value, found, onChange }) {
  const automatic = !value && found && choices[found];
  return (
    <label class="field">
      {label}
      <select
        aria-label={label}
        value={value ?? ""}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        <option value="">{automatic ? `Automatic: ${automatic}` : "Automatic"}</option>
        {Object.entries(choices).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** @param {Props} props */
export default function ReadingDialog({ name, options, reading, reopen }) {
  const [chosen, setChosen] = useState(options);
  const sheets = reading?.sheets ?? [];
  const columns = (reading && reply.value?.columns) || [];
  /** @param {ReadingOptions} patch */
  const choose = (patch) => setChosen({ ...chosen, ...patch });
  const confirm = () => {
    closeDialog();
    reopen(chosen);
  };
  return (
    <Dialog title={`How to read ${name}`}>
      <div class="option-fields">
        {sheets.length > 1 && (
          <Choice
            label="Sheet"
            choices={Object.fromEntries(sheets.map((sheet) => [sheet, sheet]))}
            value={chosen.sheet}
            found={reading?.options.sheet}
            onChange={(sheet) => setChosen({ sheet })}
          />
        )}
        {SETTINGS.filter(([key]) => key !== "separator" || !sheets.length).map(
          ([key, label, choices]) => (
            <Choice
              key={key}
              label={label}
              choices={choices}
              value={chosen[key]}
              found={reading?.options[key]}
              onChange={(value) => choose({ [key]: value })}
            />
          ),
        )}
        <label class="field">
          Header row (0 for none)
          <input
            type="number"
            min={0}
            placeholder={["Automatic", reading?.options.header ?? []].flat().join(": ")}
            value={chosen.header ?? ""}
            onInput={({ currentTarget: { value } }) => choose({ header: value ? +value : null })}
          />
        </label>
      </div>
      {columns.length > 0 && (
        <details>
          <summary>Column types</summary>
          <div class="option-fields">
            {columns.map((column) => (
              <Choice
                key={column.name}
                label={column.name}
                choices={TYPES}
                value={chosen.types?.[column.name]}
                found={column.kind}
                onChange={(type) => {
                  const { [column.name]: _, ...others } = chosen.types ?? {};
                  choose({ types: type ? { ...others, [column.name]: type } : others });
                }}
              />
            ))}
          </div>
        </details>
      )}
      {reading && (
        <p class="hint">This starts afresh from the file. Undo brings your edits back.</p>
      )}
      <DialogButtons label="Read again" onConfirm={confirm} />
    </Dialog>
  );
}
