import { useEffect, useRef, useState } from "preact/hooks";
import { newDocument } from "../document/new-document.js";
import { DownloadError } from "../runtime/assets.js";
import { callPython } from "../runtime/engine.js";
import { clearDialogText, dialogField, dialogText } from "../state/dialog-text.js";
import { engineStatus } from "../state/engine.js";
import { retryFit } from "../state/fitting.js";
import { closeDialog } from "../state/messages.js";
import { Dialog, DialogButtons } from "../ui/Dialog.jsx";
import { TextField } from "../ui/TextField.jsx";
import { openInPlace } from "./open.js";
import "./dialogs.css";

/**
 * Why Python gave no answer, in the form of a refusal.
 * @param {unknown} caught
 */
function describeFailure(caught) {
  const { stage, text } = engineStatus.peek();
  if (caught instanceof DownloadError) return { error: { cause: caught.message, remedy: "" } };
  if (stage === "failed") return { error: { cause: text, remedy: "" } };
  return { error: { cause: "Python stopped before it had answered.", remedy: "Try again." } };
}

export default function SystemDialog() {
  const [A, b] = [dialogText("A"), dialogText("b")];
  const [note, setNote] = useState("");
  const [waiting, setWaiting] = useState(false);
  const closed = useRef(false);
  useEffect(
    () => () => {
      closed.current = true;
    },
    [],
  );

  const solve = async () => {
    if (engineStatus.peek().remedy === "retry") retryFit();
    setNote("");
    setWaiting(true);
    const answer = await callPython("system", { A, b }).catch(describeFailure);
    if (closed.current) return;
    setWaiting(false);
    if (answer.error) return setNote(`${answer.error.cause} ${answer.error.remedy}`);
    closeDialog();
    clearDialogText("A");
    clearDialogText("b");
    openInPlace({ document: newDocument({ table: answer.table, model: answer.model }) });
  };

  return (
    <Dialog title="Type A and b">
      <div class="system-fields">
        <TextField
          label="Matrix A"
          rows={6}
          code
          placeholder={"1 1\n1 3\n1 2"}
          {...dialogField("A")}
        />
        <TextField label="Vector b" rows={6} code placeholder={"3\n7\n5"} {...dialogField("b")} />
      </div>
      <p class="hint">
        One row to a line, or as <code>[[1,1],[1,3]]</code> or <code>[1 1; 1 3]</code>. Fractions
        such as 1/3 are exact. A is used as typed: include a column of ones if you want an
        intercept.
      </p>
      {note && (
        <p class="notice warning" role="alert">
          {note}
        </p>
      )}
      <DialogButtons
        label={waiting ? "Solving…" : "Solve"}
        disabled={!A.trim() || !b.trim()}
        onConfirm={solve}
      />
    </Dialog>
  );
}
