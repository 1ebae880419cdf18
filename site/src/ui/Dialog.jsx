import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../state/messages.js";
import { Icon } from "./Icon.jsx";
import "./Dialog.css";

/** @import {ComponentChildren} from "preact" */

/**
 * A modal dialog, open for as long as it is mounted.
 * @param {{title: string, wide?: boolean, onClose?: () => void, children: ComponentChildren}} props
 */
export function Dialog({ title, wide, onClose = closeDialog, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const modal = element.current;
    modal?.showModal();
    // Closing it, and not just removing it, gives the focus back to its opener.
    return () => modal?.close();
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={element} class={wide ? "wide" : ""} aria-labelledby={id} onCancel={cancel}>
      <h2 id={id}>{title}</h2>
      <div class="stack">{children}</div>
      <button type="button" class="button quiet icon close" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}

/**
 * A dialog's last line: the button that does its job, and Cancel.
 * @param {{label: string, disabled?: boolean, onConfirm: () => void}} props
 */
export const DialogButtons = ({ label, disabled, onConfirm }) => (
  <div class="cluster">
    <button type="button" class="button primary" disabled={disabled} onClick={onConfirm}>
      {label}
    </button>
    <button type="button" class="button" onClick={closeDialog}>
      Cancel
    </button>
  </div>
);
