import { dialogChoices } from "../state/dialog-text.js";
import { setTyping } from "../state/document.js";
import { closeDialog } from "../state/messages.js";
import { table } from "../state/selection.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import { EarlierChoices } from "../ui/EarlierChoices.jsx";
import { TextField } from "../ui/TextField.jsx";
import { setUnit } from "./column-commands.js";

/** @param {{column: number}} props */
export default function UnitDialog({ column }) {
  const { name, unit } = table.peek().columns[column];
  const field = /** @type {const} */ (`unit of ${name}`);
  const [{ text }, choose] = dialogChoices(field, { text: unit ?? "" });
  const confirm = () => {
    closeDialog();
    setTyping({ [field]: undefined });
    setUnit(column, text.trim());
  };
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    confirm();
  };
  return (
    <Dialog title={`The unit of ${name}`}>
      <form onSubmit={onSubmit}>
        <TextField label="Unit" value={text} onInput={(text) => choose({ text })} maxLength={40} />
      </form>
      <p class="hint">It labels the column, and converts nothing. Leave it blank for none.</p>
      <EarlierChoices name={field} />
      <DialogButtons label="Set the unit" onConfirm={confirm} />
    </Dialog>
  );
}
