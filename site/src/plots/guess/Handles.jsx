import { unbent } from "../chart/bend.js";
import { ARROWS, followDrag } from "../chart/dragging.js";
import { clamp, SIZE } from "../chart/frame.js";
import { setGuessAt } from "./guess.js";
import "./Guess.css";

/** @import {Frame} from "../chart/frame.js" */
/** @import {Guess, Handle, UserLine} from "../../python.js" */

const KEY_STEP = SIZE / 100;

/**
 * The two handles of the user's line. Each turns it about the other, or about the origin.
 * @param {{own: UserLine, frame: Frame}} props
 */
export default function Handles({ own, frame }) {
  return own.handles.map((handle) => {
    const y = clamp(handle.y);
    /** @param {number} to */
    const lift = (to) => setGuessAt(own, handle, [unbent(handle, clamp(to))]);
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      const [across, up] = ARROWS[event.key] ?? [0, 0];
      const strides = { PageUp: 10, PageDown: -10 }[event.key] ?? across + up;
      if (!strides) return;
      event.preventDefault();
      lift(y + strides * KEY_STEP);
    };
    return (
      <div
        class="handle"
        style={{ left: `${frame.left + frame.x(handle.x)}px`, top: `${frame.top + frame.y(y)}px` }}
        role="slider"
        tabIndex={0}
        aria-label={`Your line's ${handle.x < SIZE / 2 ? "left" : "right"} handle`}
        aria-orientation="vertical"
        aria-valuenow={Math.round(y / KEY_STEP)}
        aria-valuetext={`${handle.text}, ${own.sse_name} ${own.sse}`}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => followDrag(event, (_, dy) => lift(y + (dy * SIZE) / frame.up))}
      />
    );
  });
}
