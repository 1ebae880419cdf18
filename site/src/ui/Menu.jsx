import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon.jsx";
import { neighbour } from "./keys.js";
import "./Menu.css";

/** @import {ComponentChildren} from "preact" */

const MARGIN = 8;

/**
 * A button that opens a list of `MenuItem`s, which are mounted only while it is open.
 * @param {{label: string, small?: boolean, children: ComponentChildren}} props
 */
export function Menu({ label, small, children }) {
  const [place, setPlace] = useState(/** @type {{x: number, y: number} | null} */ (null));
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const toggle = () => {
    const box = button.current?.getBoundingClientRect();
    setPlace(place || !box ? null : { x: box.left, y: box.bottom + 4 });
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={small ? "button quiet small" : "button quiet"}
        aria-haspopup="menu"
        aria-expanded={place !== null}
        onClick={toggle}
      >
        {label}
        <Icon name="down" />
      </button>
      {place && (
        <MenuList label={label} {...place} opener={button.current} onClose={() => setPlace(null)}>
          {children}
        </MenuList>
      )}
    </>
  );
}

/**
 * An open menu at a point of the window.
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.x
 * @param {number} props.y
 * @param {HTMLElement | null} props.opener Gets the focus back.
 * @param {() => void} props.onClose
 * @param {ComponentChildren} props.children
 */
export function MenuList({ label, x, y, opener, onClose, children }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const items = () => [...(element.current?.querySelectorAll("button:enabled") ?? [])];
  const close = () => {
    opener?.focus({ preventScroll: true });
    onClose();
  };

  useLayoutEffect(() => {
    const menu = /** @type {HTMLElement} */ (element.current);
    const keepInView = () => {
      const { clientWidth, clientHeight } = document.documentElement;
      const left = Math.min(x, clientWidth - menu.offsetWidth - MARGIN);
      const top = Math.min(y, clientHeight - menu.offsetHeight - MARGIN);
      // In a browser without popovers, the menu starts at the corner of a container, not the window.
      menu.style.translate = "none";
      const start = menu.getBoundingClientRect();
      menu.style.translate = `${Math.max(MARGIN, left) - start.x}px ${Math.max(MARGIN, top) - start.y}px`;
    };
    /** @param {Event} event */
    const leave = ({ target }) => {
      const node = /** @type {Node} */ (target);
      const toggles = opener?.hasAttribute("aria-expanded") && opener.contains(node);
      if (!menu.contains(node) && !toggles) onClose();
    };
    menu.showPopover?.();
    keepInView();
    /** @type {HTMLElement} */ (items()[0] ?? menu).focus({ preventScroll: true });
    const observer = new ResizeObserver(keepInView);
    observer.observe(menu);
    addEventListener("pointerdown", leave, true);
    addEventListener("wheel", leave, { passive: true });
    return () => {
      observer.disconnect();
      removeEventListener("pointerdown", leave, true);
      removeEventListener("wheel", leave);
    };
  }, [x, y]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    event.stopPropagation();
    const all = items();
    const next = neighbour(
      all,
      all.indexOf(/** @type {Element} */ (event.target)),
      event.key,
      "vertical",
    );
    if (next || event.key === "Escape") event.preventDefault();
    if (next) /** @type {HTMLElement} */ (next).focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
  };
  /** @param {Event} event */
  const onChoice = ({ target }) => {
    if (target instanceof Element && target.closest("button:enabled")) close();
  };

  return (
    <div
      ref={element}
      class="menu"
      role="menu"
      popover="manual"
      tabIndex={-1}
      aria-label={label}
      onKeyDown={onKeyDown}
      onClick={onChoice}
    >
      {children}
    </div>
  );
}

/**
 * @param {object} props
 * @param {() => void} props.onSelect
 * @param {string} [props.hint] A shortcut or a file type, at the right.
 * @param {boolean} [props.disabled]
 * @param {ComponentChildren} props.children
 */
export function MenuItem({ onSelect, hint, disabled, children }) {
  // The action waits for the menu to close, so that it can move the focus.
  return (
    <button type="button" role="menuitem" disabled={disabled} onClick={() => setTimeout(onSelect)}>
      <span>{children}</span>
      {hint && <small aria-hidden="true">{hint}</small>}
    </button>
  );
}

/** @param {{label: string, children: ComponentChildren}} props */
export const MenuGroup = ({ label, children }) => (
  <fieldset>
    <legend class="caption">{label}</legend>
    {children}
  </fieldset>
);
