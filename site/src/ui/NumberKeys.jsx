import "./NumberKeys.css";

/**
 * A key for the field that has the focus, which it leaves there.
 * @param {{label: string, press: (field: HTMLInputElement) => void, children: string}} props
 */
export const FieldKey = ({ label, press, children }) => (
  <button
    type="button"
    class="button icon"
    tabIndex={-1}
    aria-label={label}
    onMouseDown={(event) => event.preventDefault()}
    onClick={() => {
      const field = document.activeElement;
      if (field instanceof HTMLInputElement && field.inputMode) press(field);
    }}
  >
    {children}
  </button>
);

/** @param {HTMLInputElement} field Its digits stay selected, so that typing replaces only them. */
function changeSign(field) {
  const wasNegative = /^[-−]/.test(field.value);
  const wasSelected = field.selectionStart !== field.selectionEnd;
  field.value = wasNegative ? field.value.slice(1) : `-${field.value}`;
  if (wasSelected) field.setSelectionRange(wasNegative ? 0 : 1, field.value.length);
  field.dispatchEvent(new Event("input"));
}

/** @param {HTMLInputElement} field */
function addFractionBar(field) {
  field.value += "/";
  field.dispatchEvent(new Event("input"));
}

/** The keys that a phone's number pad lacks. */
export const NumberKeys = () => (
  <span class="number-keys">
    <FieldKey label="Change the sign" press={changeSign}>
      ±
    </FieldKey>
    <FieldKey label="Fraction bar" press={addFractionBar}>
      /
    </FieldKey>
  </span>
);
