/** A lesson's buttons, which change the tool and then bring the change into view. */

import { useEffect, useState } from "preact/hooks";
import { embedded } from "../../state/display.js";
import { showRefusal } from "../../state/messages.js";
import { thenFocusTab } from "../../ui/focus.js";
import { applyParts, isApplied, partsOf } from "./setups.js";

/** @import {Lesson, Setup} from "./schema.js" */

/** @param {Setup} setup */
function showEffect({ view }) {
  const inTabs = view instanceof Object && "tab" in view;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  const target = document.querySelector(inTabs ? ".tabs" : ".tool > * > .plot-slot");
  target?.scrollIntoView({ block: inTabs ? "start" : "nearest", behavior });
}

/** @param {{lesson: Lesson, buttons: {label: string, set: Setup}[]}} props */
export function SetupButtons({ lesson, buttons }) {
  const [pressed, setPressed] = useState(/** @type {HTMLElement | null} */ (null));
  const [away, setAway] = useState(false);

  // Where the lesson lies above the tool, showing the effect scrolls it away, so offer a way back.
  useEffect(() => {
    if (!pressed || embedded.peek()) return;
    let left = false;
    const watcher = new IntersectionObserver(([{ isIntersecting, boundingClientRect }]) => {
      setAway(!isIntersecting && boundingClientRect.top < 0);
      if (left && isIntersecting) setPressed(null);
      left ||= !isIntersecting;
    });
    watcher.observe(pressed);
    return () => watcher.disconnect();
  }, [pressed]);

  return (
    <div class="cluster no-print">
      {buttons.map(({ label, set }, index) => (
        <button
          key={index}
          type="button"
          class="button"
          aria-pressed={isApplied(partsOf(lesson, set))}
          onClick={({ currentTarget }) => {
            const apply = () => applyParts(lesson, partsOf(lesson, set, showRefusal));
            if (set.practice) return thenFocusTab(apply, true)();
            apply();
            setPressed(currentTarget);
            setTimeout(() => showEffect(set));
          }}
        >
          {label}
        </button>
      ))}
      {away && (
        <button
          type="button"
          class="button primary way-back"
          onClick={() => {
            pressed?.scrollIntoView({ block: "center" });
            pressed?.focus();
          }}
        >
          Back to the lesson
        </button>
      )}
    </div>
  );
}
