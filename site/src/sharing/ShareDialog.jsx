import { useState } from "preact/hooks";
import { hasAnswers, isProblem } from "../document/exercise.js";
import { doc } from "../state/document.js";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { TextField } from "../ui/TextField.jsx";
import { useExerciseChoice } from "./ExerciseChoice.jsx";
import { useLinkFields } from "./LinkFields.jsx";
import { pageUrl, saveDocument } from "./make-links.js";

export default function ShareDialog() {
  // A link may be the only copy of someone's work, so it loses none unless they choose.
  const [exercise, onChange] = useState(!hasAnswers(doc.value));
  const [choice, shared] = useExerciseChoice({
    exercise,
    isProblem: isProblem(doc.value),
    onChange,
  });
  const [fields, fragment] = useLinkFields(shared);
  return (
    <Dialog title="Get a link">
      {choice}
      {fields}
      {fragment && (
        <>
          <TextField label="Link" code value={pageUrl(fragment)} />
          <div class="cluster">
            <CopyButton text={pageUrl(fragment)} label="Copy link" primary />
            <a class="button" href={pageUrl(fragment)} target="_blank" rel="noreferrer">
              Open in a new tab
            </a>
            {choice && (
              <button type="button" class="button" onClick={() => saveDocument(shared)}>
                Save as a file
              </button>
            )}
          </div>
          <p class="hint">
            The link holds the document itself. It is stored on no server, and anyone who has the
            link can read the data.
          </p>
        </>
      )}
    </Dialog>
  );
}
