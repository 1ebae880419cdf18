/** The Practice tab: an invitation, or the problem in hand. */

import { useEffect } from "preact/hooks";
import { Display } from "../../math/Formula.jsx";
import { Block, Sections } from "../../math/Sections.jsx";
import { framed, locked } from "../../state/display.js";
import { doc, openingId } from "../../state/document.js";
import { showDialog } from "../../state/messages.js";
import { fitError, useView } from "../../state/reply.js";
import { practising } from "../../state/view.js";
import { thenFocusTab } from "../../ui/focus.js";
import { lazy } from "../../ui/lazy.jsx";
import { singleClick } from "./clicks.js";
import { PracticeStep } from "./PracticeStep.jsx";
import { leavePractice, newNumbers, progress, startAgain, startPractice } from "./progress.js";
import { isRight } from "./StepMarks.jsx";
import "./Practice.css";

/** @import {Refusal} from "../../document/types.js" */
/** @import {PracticeProblem, PracticeStep as Step} from "../../python.js" */

const ShareDialog = lazy(() => import("../../sharing/ShareDialog.jsx"));

/** @param {{label: string, run: () => void, primary?: boolean, toTab?: boolean}} props */
const Command = ({ label, run, primary, toTab = true }) => (
  <button
    type="button"
    class={primary ? "button primary" : "button"}
    onClick={singleClick(thenFocusTab(run, toTab))}
  >
    {label}
  </button>
);

/** A locked table is the author's choice of problem, unless it was itself made from a seed. */
const NewNumbers = () =>
  locked.value && progress.value.seed === undefined ? null : (
    <Command label="New numbers" run={newNumbers} />
  );

/** @param {{refusal: Refusal}} props */
const RefusalNotice = ({ refusal }) => (
  <p class="notice warning prose">
    {refusal.cause} {refusal.remedy}
  </p>
);

/** @param {{refusal?: Refusal}} props */
const Invitation = ({ refusal }) => (
  <div class="stack">
    <h2>Work it out yourself</h2>
    <p class="prose">
      Once you start, the page hides its answers, and you fill in the matrices, the normal
      equations, the coefficients, the SSE and a prediction. Each entry is checked, with a hint if
      you want one. Nothing is graded or sent anywhere.
    </p>
    {refusal && <RefusalNotice refusal={refusal} />}
    <div class="cluster">
      {!refusal && <Command label="Practise on this table" run={startPractice} primary />}
      <NewNumbers />
    </div>
    {!refusal && Object.keys(progress.value.typed).length > 0 && (
      <p class="hint">Your working is still there.</p>
    )}
  </div>
);

/** @param {{steps: Step[]}} props */
function Ending({ steps }) {
  const { shown } = progress.value;
  const helped = steps.filter(({ name }) => Object.hasOwn(shown, name)).length;
  const done = steps.every((step) => isRight(step) || Object.hasOwn(shown, step.name));
  return (
    <div class="practice-ending stack no-print">
      <p role="status">
        {done ? (
          <b>
            Finished: you worked {helped ? `${steps.length - helped} of the` : "all"} {steps.length}{" "}
            steps yourself.
          </b>
        ) : (
          `${steps.filter(isRight).length} of ${steps.length} steps right.`
        )}
      </p>
      {done && (
        <p class="prose">
          Nothing has been sent to anyone. To hand your work in, get a link that holds it, and send
          that link to your teacher.
        </p>
      )}
      <div class="cluster">
        {done && (
          <>
            <button
              type="button"
              class="button primary"
              onClick={() => showDialog(<ShareDialog />)}
            >
              Get a link to my work
            </button>
            <Command label="See the fit" run={() => leavePractice("steps")} toTab={false} />
          </>
        )}
        <NewNumbers />
        <Command label="Start again" run={startAgain} />
      </div>
    </div>
  );
}

/** @param {{view?: PracticeProblem, refusal?: Refusal}} props */
function Problem({ view, refusal }) {
  const steps = refusal ? undefined : view?.steps;
  return (
    <div class="practice">
      <div class="practice-problem stack">
        <div class="cluster no-print">
          <NewNumbers />
          <Command label="Leave practice" run={() => leavePractice("practice")} />
        </div>
        <h2>The problem</h2>
        {refusal && <RefusalNotice refusal={refusal} />}
        {view && steps && (
          <>
            {view.preparation.map((block, index) => (
              <Block key={index} block={block} />
            ))}
            <p>
              Fit this model by least squares{view.weights && `, weighted by ${view.weights}`}.
              {view.order.some((place, index) => place !== index) && (
                <b> It is now in your order of the columns.</b>
              )}
            </p>
            <Display parts={view.model} />
            <p class="hint">
              Type fractions such as 7/3, or decimals to three significant digits or more, and work
              on with all the digits that you have. The columns may go in any order.
            </p>
            <Sections sections={[{ title: "Its data", blocks: [view.table] }]} />
          </>
        )}
      </div>
      {view && steps ? (
        <div>
          {steps.map((step, index) => (
            <PracticeStep key={step.name} step={step} number={index + 1} order={view.order} />
          ))}
          <Ending steps={steps} />
        </div>
      ) : (
        !refusal && <p class="hint">Setting the problem…</p>
      )}
    </div>
  );
}

/** A problem opens at its author's words, or else at its tab, which on a phone is far down. */
function scrollToStart() {
  const { title, instructions, practice } = doc.peek();
  if (framed || !practice || title || instructions) return;
  document.querySelector(".tabs")?.scrollIntoView();
}

export default function PracticeTab() {
  useEffect(scrollToStart, [openingId.value]);
  const view = useView("practice");
  const refusal = fitError.value ?? (view && "refusal" in view ? view.refusal : undefined);
  return practising.value ? (
    <Problem view={view && "steps" in view ? view : undefined} refusal={refusal} />
  ) : (
    <Invitation refusal={refusal} />
  );
}
