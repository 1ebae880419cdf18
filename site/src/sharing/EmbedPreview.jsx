import { useEffect, useRef, useState } from "preact/hooks";
import { changesToExercise, isAnswerKey } from "../document/exercise.js";
import { doc, edit, setView } from "../state/document.js";
import { closeDialog } from "../state/messages.js";
import { addSource } from "../state/sources.js";

/** @import {PreviewEdit} from "./preview.js" */

const PREVIEW_AFTER_MS = 250;

/**
 * Make an edit in the preview an edit of the document, and so of the HTML.
 * @param {PreviewEdit} made
 * @param {boolean} exercise The preview is blank, and what is answered there is only a trial.
 */
function takeEdit(made, exercise) {
  const { parts: changes, source } = structuredClone(made);
  const parts = exercise ? changesToExercise(doc.peek(), changes) : changes;
  if (source && parts.table?.source) addSource(source.blob, source.options, parts.table.source);
  const { view, ...others } = parts;
  const isAnswer = view && Object.keys({ ...view, ...doc.peek().view }).some(isAnswerKey);
  if (!Object.keys(others).length && !isAnswer) return setView(view ?? {});
  edit((document) => ({ ...document, ...parts }), { undoGroup: "preview" });
}

/**
 * The embed itself. A new address reaches it as a change of fragment, so Python loads once.
 * @param {{url: string, look: string, exercise: boolean, onHeight: (height: number) => void}} props
 */
export function EmbedPreview({ url, look, exercise, onHeight }) {
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const [first] = useState(url);
  /** What the preview shows already. Sending its own edit back would interrupt the typing. */
  const shown = useRef({ url, document: doc.peek(), look, wasEditedThere: false });

  useEffect(() => {
    const timer = setTimeout(() => {
      const last = shown.current;
      // A link is made some time after its document changes, so a second address may yet follow.
      const isOwnEdit = last.wasEditedThere && last.document === doc.peek() && last.look === look;
      shown.current = { url, document: doc.peek(), look, wasEditedThere: isOwnEdit };
      if (isOwnEdit || url === last.url) return;
      frame.current?.contentWindow?.location.replace(url);
    }, PREVIEW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [url]);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const element = /** @type {HTMLIFrameElement} */ (frame.current);
    /** @param {MessageEvent} event */
    const onMessage = ({ source, data }) =>
      source === element.contentWindow && onHeight(data.height);
    /** @param {Event} event */
    const onEdit = (event) => {
      const wasCurrent = shown.current.document === doc.peek();
      takeEdit(/** @type {CustomEvent<PreviewEdit>} */ (event).detail, exercise);
      if (wasCurrent) Object.assign(shown.current, { document: doc.peek(), wasEditedThere: true });
    };
    addEventListener("message", onMessage, options);
    element.addEventListener("preview-edit", onEdit, options);
    element.addEventListener("preview-escape", closeDialog, options);
    return () => stop.abort();
  }, [exercise]);

  return <iframe ref={frame} name="normaleq-preview" src={first} title="Preview of the embed" />;
}
