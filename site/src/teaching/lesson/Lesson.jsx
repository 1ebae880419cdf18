/** A lesson beside the tool, one page at a time. */

import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { doc, edit } from "../../state/document.js";
import { practising } from "../../state/view.js";
import { tellOfEdit } from "../../ui/edit-message.js";
import { thenFocusTab } from "../../ui/focus.js";
import { leavePractice } from "../practice/progress.js";
import { Page } from "./Page.jsx";
import { turnPage } from "./page-setup.js";
import { parseLesson } from "./schema.js";
import "./Lesson.css";

/** @import {Lesson as Content} from "./schema.js" */

const stored = computed(() => doc.value.lesson);
const parsed = computed(() => parseLesson(stored.value));
const askedPage = computed(() => doc.value.view.page);

const close = thenFocusTab(() => {
  edit((document) => ({ ...document, lesson: null }));
  tellOfEdit("The lesson is closed.");
}, false);

/** @param {{lesson: Content}} props */
function Pages({ lesson }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const { pages } = lesson;
  const number = pages.findIndex((_, index) => index + 1 === askedPage.value) + 1 || 1;

  /** @param {number} page */
  const turnTo = (page) => {
    turnPage(lesson, number, page);
    const slot = heading.current?.closest(".lesson-slot");
    slot?.scrollTo(0, 0);
    if (slot && getComputedStyle(slot).position === "sticky") scrollTo(0, 0);
    else slot?.scrollIntoView();
    heading.current?.focus({ preventScroll: true });
  };

  return (
    <>
      <nav class="pages no-print" aria-label="Pages of the lesson">
        {pages.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            title={title}
            aria-label={`${index + 1}. ${title}`}
            aria-current={index + 1 === number ? "step" : undefined}
            onClick={() => turnTo(index + 1)}
          >
            {index + 1}
          </button>
        ))}
      </nav>
      <h3 ref={heading} tabIndex={-1}>
        {pages[number - 1].title}
      </h3>
      <Page lesson={lesson} number={number} />
      <div class="turn no-print">
        {number > 1 && (
          <button type="button" class="button quiet" onClick={() => turnTo(number - 1)}>
            Back
          </button>
        )}
        {number === pages.length ? (
          <button type="button" class="button" onClick={close}>
            Close the lesson
          </button>
        ) : (
          <button type="button" class="button primary" onClick={() => turnTo(number + 1)}>
            Next: {pages[number].title}
          </button>
        )}
      </div>
    </>
  );
}

export default function Lesson() {
  const lesson = parsed.value;
  if (typeof lesson === "string") {
    return (
      <p class="notice warning">
        The lesson cannot be shown: “{lesson}” is missing, malformed or too large. Ask its author
        for a new copy.
      </p>
    );
  }
  return (
    <div class="lesson stack">
      <h2>{lesson.title}</h2>
      {practising.value ? (
        <>
          <p>The lesson holds answers, so it is closed while you practise.</p>
          <div>
            <button
              type="button"
              class="button"
              onClick={thenFocusTab(() => leavePractice("steps"), false)}
            >
              Return to the lesson
            </button>
          </div>
        </>
      ) : (
        <Pages lesson={lesson} />
      )}
    </div>
  );
}
