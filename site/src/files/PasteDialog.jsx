import { dialogField, dialogText } from "../state/dialog-text.js";
import { closeDialog } from "../state/messages.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import { TextField } from "../ui/TextField.jsx";

/** @param {{onOpen: (text: string) => void}} props */
export default function PasteDialog({ onOpen }) {
  const text = dialogText("paste");
  const open = () => {
    closeDialog();
    onOpen(text);
  };
  return (
    <Dialog title="Paste a table">
      <TextField
        label="Table"
        rows={9}
        code
        placeholder={"H  147  155  163\nW   51   57   58"}
        {...dialogField("paste")}
      />
      <p class="hint">
        From a spreadsheet, a CSV file, a homework sheet, Markdown, R or pandas, or as (x, y) pairs.
        You can also paste or drop a table anywhere on the page.
      </p>
      <DialogButtons label="Open" disabled={!text.trim()} onConfirm={open} />
    </Dialog>
  );
}
