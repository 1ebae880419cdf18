import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { TextField } from "../ui/TextField.jsx";
import { useLinkFields } from "./LinkFields.jsx";
import { pageUrl } from "./make-links.js";

export default function ShareDialog() {
  const [fields, fragment] = useLinkFields();
  return (
    <Dialog title="Get a link">
      {fields}
      {fragment && (
        <>
          <TextField label="Link" code value={pageUrl(fragment)} />
          <div class="cluster">
            <CopyButton text={pageUrl(fragment)} label="Copy link" primary />
            <a class="button" href={pageUrl(fragment)} target="_blank" rel="noreferrer">
              Open in a new tab
            </a>
          </div>
          <p class="hint">
            The link opens this document as it is now. It is stored on no server, and anyone who has
            the link can read the data.
          </p>
        </>
      )}
    </Dialog>
  );
}
