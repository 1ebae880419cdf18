/** A field for one number, and how its mark is shown. */

import "./Answer.css";

/** @typedef {import("../../python.js").EntryMark["status"]} Status */

const LONGEST = 60;

/** @type {Record<Status, {sign: string, word: string}>} */
export const STATUSES = {
  right: { sign: "✓", word: "Right" },
  close: { sign: "≈", word: "Close" },
  carried: { sign: "↳", word: "Carried forward" },
  wrong: { sign: "✗", word: "Not right" },
  unreadable: { sign: "?", word: "Not checked" },
  blank: { sign: "", word: "Empty" },
};

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {Status} [props.status]
 * @param {string} props.describedBy
 * @param {(text: string) => void} props.onInput
 * @param {(field: HTMLInputElement) => void} props.onEnter
 */
export function NumberField({ label, value, status = "blank", describedBy, onInput, onEnter }) {
  const marked = status !== "blank";
  return (
    <span class="number-field" data-status={status}>
      <input
        type="text"
        inputMode="decimal"
        enterKeyHint="next"
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST}
        aria-label={label}
        aria-invalid={marked && status !== "right"}
        aria-describedby={marked ? describedBy : undefined}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && onEnter(event.currentTarget)}
      />
      <span aria-hidden="true">{STATUSES[status].sign}</span>
    </span>
  );
}

/** @param {{status: Status, lead?: string, children?: import("preact").ComponentChildren}} props */
export const Remark = ({ status, lead = `${STATUSES[status].word}.`, children }) => (
  <div class="remark" data-status={status}>
    <span aria-hidden="true">{STATUSES[status].sign}</span>
    <div>
      <b>{lead}</b> {children}
    </div>
  </div>
);
