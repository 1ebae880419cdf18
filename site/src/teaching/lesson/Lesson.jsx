/** A lesson beside the tool, one page at a time. */

import { computed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { doc, edit } from "../../state/document.js";
import { fitError, useView } from "../../state/reply.js";
import { practising } from "../../state/view.js";
import { tellOfEdit } from "../../ui/edit-message.js";
import { thenFocusTab } from "../../ui/focus.js";
import { leavePractice } from "../practice/progress.js";
import { Figures, Passage } from "./Passage.jsx";
import { AskChoice, AskNumber } from "./Question.jsx";
import { SetupButtons } from "./SetupButtons.jsx";
import { parseLesson } from "./schema.js";
import { applySetup } from "./setups.js";
import "./Lesson.css";

/** @import {Lesson as Content} from "./schema.js" */

const stored = computed(() => doc.value.lesson);
const parsed = computed(() => parseLesson(stored.value));
const askedPage = computed(() => doc.value.view.page);

const close = thenFocusTab(() => {
  edit((document) => ({ ...document, lesson: null }));
  tellOfEdit("The lesson is closed.");
}, false);

/** @param {{lesson: Content, number: number}} props */
function Page({ lesson, number }) {
  const latest = useView("lesson");
  const view = latest?.page === number ? latest : undefined;
  const figures = useMemo(() => new Map(Object.entries(view?.figures ?? {})), [view]);
  const faults = new Set([...figures.values()].map((figure) => figure.error).filter(Boolean));
  return (
    <Figures.Provider value={figures}>
      {fitError.value && (
        <p class="notice warning">The figures here wait until the model can be fitted again.</p>
      )}
      {lesson.pages[number - 1].blocks.map((block, index) => {
        const name = /** @type {const} */ (`answer.${number}.${index + 1}`);
        if (typeof block === "string") {
          return (
            <div key={name}>
              <Passage text={block} />
            </div>
          );
        }
        if ("buttons" in block) return <SetupButtons key={name} lesson={lesson} {...block} />;
        if ("choices" in block) return <AskChoice key={name} question={block} name={name} />;
        return <AskNumber key={name} question={block} name={name} mark={view?.marks[name]} />;
      })}
      {faults.size > 0 && (
        <p class="notice warning">
          A figure marked ? cannot be worked out. {[...faults].slice(0, 3).join(" ")} Undo your last
          change, or press Reset.
        </p>
      )}
    </Figures.Provider>
  );
}

/** @param {{lesson: Content}} props */
function Pages({ lesson }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const { pages } = lesson;
  const number = pages.findIndex((_, index) => index + 1 === askedPage.value) + 1 || 1;

  /** @param {number} page */
  const turnTo = (page) => {
    applySetup(lesson, pages[page - 1].set ?? {}, { page });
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
