/** What the link dialog and the embed dialog share. */

import { useEffect, useState } from "preact/hooks";
import { Refused } from "../document/refusal.js";
import { doc, edit, work } from "../state/document.js";
import { TextField } from "../ui/TextField.jsx";
import { hostedFragment, LINK_LENGTH, saveDocument, wholeFragment } from "./make-links.js";

/** @typedef {{fragment?: string | null, tooLong?: boolean, fault?: string}} Link */

/**
 * @param {import("../document/types.js").Work} shared
 * @param {string} path
 * @returns {Promise<Link>}
 */
async function makeLink(shared, path) {
  const fragment = await wholeFragment(shared);
  if (fragment || !path) return { fragment, tooLong: !fragment };
  try {
    return { fragment: await hostedFragment(shared, path), tooLong: true };
  } catch (caught) {
    if (caught instanceof Refused) return { tooLong: true, fault: caught.message };
    throw caught;
  }
}

/** @param {{path: string, onPath: (path: string) => void, fault?: string}} props */
const TooLong = ({ path, onPath, fault }) => (
  <div class="notice stack">
    <p>
      This is too much for a link, which should stay under {LINK_LENGTH.toLocaleString("en")}{" "}
      characters. Hand out a document file, which Open file opens.
    </p>
    <div>
      <button type="button" class="button" onClick={() => saveDocument(work.peek())}>
        Save as a file
      </button>
    </div>
    <p>
      Or put that file, or the table’s own file, beside this site and link to it. The table’s own
      file lacks any changes that you made in the grid.
    </p>
    <TextField
      label="Address of the hosted file"
      code
      placeholder="data/homework.json"
      value={path}
      onInput={onPath}
    />
    {fault && <p role="alert">{fault}</p>}
  </div>
);

/**
 * The fields in which an author describes the document, and the fragment of the link to it.
 * @returns {[import("preact").ComponentChildren, string | null | undefined]}
 */
export function useLinkFields() {
  const [path, setPath] = useState("");
  const [link, setLink] = useState(/** @type {Link} */ ({}));
  useEffect(() => {
    let wanted = true;
    makeLink(work.value, path.trim()).then((made) => wanted && setLink(made));
    return () => {
      wanted = false;
    };
  }, [work.value, path]);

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
        placeholder="Optional; shown above the table"
        rows={3}
        maxLength={20_000}
        {...bind("instructions")}
      />
      {link.tooLong && <TooLong path={path} onPath={setPath} fault={link.fault} />}
    </>
  );
  return [fields, link.fragment];
}
