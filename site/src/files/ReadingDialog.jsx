import { dialogChoices } from "../state/dialog-text.js";
import { setTyping } from "../state/document.js";
import { closeDialog } from "../state/messages.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import { EarlierChoices } from "../ui/EarlierChoices.jsx";
import "./dialogs.css";

/** @import {Column, Origin, ReadingOptions} from "../document/types.js" */

/**
 * @typedef {object} Props
 * @property {string} name
 * @property {ReadingOptions} options What the user has chosen so far.
 * @property {Origin["reading"]} [reading] What came of it, unless the file was refused.
 * @property {(Column & {kind?: string})[]} [columns] As they now stand in the grid.
 * @property {(options: ReadingOptions, types: Record<string, string | undefined>) => void} reopen
 */

/** @type {["separator" | "decimal" | "orientation" | "dates" | "encoding", string, Record<string, string>][]} */
const SETTINGS = [
  [
    "separator",
    "Separator",
    { ",": "Comma", ";": "Semicolon", "\t": "Tab", " ": "Spaces", "|": "Bar" },
  ],
  ["decimal", "Decimal mark", { ".": "Point (1.5)", ",": "Comma (1,5)" }],
  ["orientation", "Each variable is", { columns: "A column", rows: "A row" }],
  ["dates", "Date order", { dmy: "Day first", mdy: "Month first", ymd: "Year first" }],
  [
    "encoding",
    "Encoding, if not Unicode",
    {
      cp1252: "Western European",
      cp1250: "Central European",
      cp1257: "Baltic",
      cp1251: "Cyrillic",
      cp1253: "Greek",
      cp1254: "Turkish",
      cp1255: "Hebrew",
      cp1256: "Arabic",
      cp874: "Thai",
      cp1258: "Vietnamese",
      cp932: "Japanese",
      cp949: "Korean",
      gb18030: "Simplified Chinese",
      big5hkscs: "Traditional Chinese",
      "mac-roman": "Old Mac, Western",
    },
  ],
];
const ONLY_FOR_TEXT = ["separator", "encoding"];
const TYPES = {
  number: "Numbers",
  proportion: "Numbers, with 25% as 0.25",
  date: "Dates",
  "h:mm": "Hours and minutes",
  "m:ss": "Minutes and seconds",
  text: "Categories",
  caseless: "Categories, ignoring capitals",
};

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
export default function ReadingDialog({ name, options, reading, columns = [], reopen }) {
  const field = /** @type {const} */ (`reading of ${name}`);
  const [{ chosen, retyped }, keep] = dialogChoices(field, {
    chosen: options,
    /** @type {Record<string, string>} The columns given another type, with "" for automatic. */
    retyped: {},
  });
  const types = Object.fromEntries(
    columns.map(({ name, type }) => [
      name,
      Object.hasOwn(retyped, name) ? retyped[name] || undefined : type,
    ]),
  );
  const sheets = [reading, ...(reading?.other_tables ?? [])].flatMap(
    (each) => each?.options.sheet ?? [],
  );
  /** @param {ReadingOptions} patch */
  const choose = (patch) => keep({ chosen: { ...chosen, ...patch } });
  const confirm = () => {
    closeDialog();
    setTyping({ [field]: undefined });
    reopen(chosen, types);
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
            onChange={(sheet) => keep({ chosen: { sheet } })}
          />
        )}
        {SETTINGS.filter(([key]) => !ONLY_FOR_TEXT.includes(key) || !sheets.length).map(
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
                value={types[column.name]}
                found={column.kind}
                onChange={(type) => keep({ retyped: { ...retyped, [column.name]: type ?? "" } })}
              />
            ))}
          </div>
        </details>
      )}
      {reading && (
        <p class="hint">
          The cells are read afresh from the file. Your model stays, and Undo brings edited cells
          back.
        </p>
      )}
      <EarlierChoices name={field} />
      <DialogButtons label="Read again" onConfirm={confirm} />
    </Dialog>
  );
}
