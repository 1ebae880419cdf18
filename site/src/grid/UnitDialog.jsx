import { useState } from "preact/hooks";
import { closeDialog } from "../state/messages.js";
import { table } from "../state/selection.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import { TextField } from "../ui/TextField.jsx";
import { setUnit } from "./column-commands.js";

/** @param {{column: number}} props */
export default function UnitDialog({ column }) {
  const { name, unit } = table.peek().columns[column];
  const [text, setText] = useState(unit ?? "");
  const confirm = () => {
    closeDialog();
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
        <TextField label="Unit" value={text} onInput={setText} maxLength={40} />
      </form>
      <p class="hint">It labels the column, and converts nothing. Leave it blank for none.</p>
      <DialogButtons label="Set the unit" onConfirm={confirm} />
    </Dialog>
  );
}
