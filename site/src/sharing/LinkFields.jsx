/** What the link dialog and the embed dialog share. */

import { useState } from "preact/hooks";
import { dialogField, dialogText } from "../state/dialog-text.js";
import { doc, edit } from "../state/document.js";
import { TextField } from "../ui/TextField.jsx";
import { LINK_LENGTH, saveDocument } from "./make-links.js";
import { useLink } from "./use-link.js";

/** @import {Work} from "../document/types.js" */
/** @import {Link} from "./use-link.js" */

/** @param {{shared: Work, link: Link, onCheck: () => void}} props */
const TooLong = ({ shared, link: { fragment, fault }, onCheck }) => (
  <div class="notice stack">
    <p>
      This is too much for a link, which should stay under {LINK_LENGTH.toLocaleString("en")}{" "}
      characters. Hand out a document file, which Open file opens.
    </p>
    <div>
      <button type="button" class="button" onClick={() => saveDocument(shared)}>
        Save as a file
      </button>
    </div>
    <p>
      Or put that file, or the table’s own file, beside this site and link to it. The link carries
      any changes that the file lacks.
    </p>
    <TextField
      label="Address of the hosted file"
      code
      placeholder="data/homework.json"
      {...dialogField("hostedPath")}
    />
    {fault && (
      <div class="cluster">
        <p role="alert">{fault}</p>
        <button type="button" class="button small" onClick={onCheck}>
          Look again
        </button>
      </div>
    )}
    {!fault && !fragment && dialogText("hostedPath").trim() && (
      <p class="hint">Looking for the file…</p>
    )}
  </div>
);

/**
 * The fields in which an author describes the document, and the fragment of the link to it.
 * @param {Work} shared
 * @returns {[import("preact").ComponentChildren, string | null | undefined]}
 */
export function useLinkFields(shared) {
  const [checks, setChecks] = useState(0);
  const link = useLink(shared, dialogText("hostedPath").trim(), checks);

  /** @param {"title" | "instructions"} key */
  const bind = (key) => ({
    value: doc.value[key],
    /** @param {string} text */
    onInput: (text) => edit((document) => ({ ...document, [key]: text }), { undoGroup: key }),
  });
  const fields = (
    <>
      <TextField label="Title" placeholder="Optional" maxLength={300} {...bind("title")} />
      <TextField
        label="Instructions"
        placeholder="Optional; shown at the top of the page"
        rows={3}
        maxLength={20_000}
        {...bind("instructions")}
      />
      {link.tooLong && (
        <TooLong shared={shared} link={link} onCheck={() => setChecks(checks + 1)} />
      )}
    </>
  );
  return [fields, link.fragment];
}
