import { useState } from "preact/hooks";
import { draft, setTyping } from "../state/document.js";

/**
 * Says that a dialog has opened on choices that were never applied, so that they are not taken for
 * the present settings, and lets them be discarded.
 * @param {{name: import("../document/types.js").ChoicesField}} props
 */
export function EarlierChoices({ name }) {
  const kept = draft.value.typing[name];
  const [earlier, setEarlier] = useState(kept);
  if (!earlier) return null;
  const toggle = () => {
    if (kept) setEarlier(kept);
    setTyping({ [name]: kept ? undefined : earlier });
  };
  return (
    <div class="cluster">
      <p class="hint" role="status">
        {kept ? "Your changes are not applied yet." : "Your changes are discarded."}
      </p>
      <button type="button" class="button small" onClick={toggle}>
        {kept ? "Discard" : "Undo"}
      </button>
    </div>
  );
}
