/** The choice between handing out a blank exercise and handing in one's own work. */

import { useMemo } from "preact/hooks";
import { asExercise, hasAnswers } from "../document/exercise.js";
import { doc, work } from "../state/document.js";
import { reply, useView } from "../state/reply.js";
import { Segmented } from "../ui/Segmented.jsx";

/** @import {Document, Work} from "../document/types.js" */

/**
 * @typedef {object} Choice
 * @property {boolean} exercise
 * @property {boolean} isProblem Whether the exercise is to be a practice problem.
 * @property {(exercise: boolean) => void} onChange
 */

const OPTIONS = [
  { value: true, label: "As an exercise" },
  { value: false, label: "With my work" },
];

/** @param {import("../python.js").Views["practice"]["data"] | undefined} view */
const refusalIn = (view) => (view && "refusal" in view ? view.refusal : undefined);

function WhyNoPractice() {
  const refusal = refusalIn(useView("practice"));
  return refusal ? <p class="notice warning">It cannot be practised. {refusal.cause}</p> : null;
}

/** @param {Document} document As it is shared. */
function whatOpens(document) {
  const fit = document.practice ? "the fit hidden" : "the fit in view";
  return hasAnswers(document)
    ? `It opens with ${fit}, and with your answers filled in.`
    : `It opens with ${fit}, and with no answers filled in.`;
}

/**
 * The control, unless there is nothing to choose, and the work to share.
 * @param {Choice} choice
 * @returns {[import("preact").ComponentChildren, Work]}
 */
export function useExerciseChoice({ exercise, isProblem, onChange }) {
  const open = work.value;
  const startsPractice = isProblem && !refusalIn(reply.value?.views?.practice);
  const shared = useMemo(
    () => (exercise ? { ...open, document: asExercise(open.document, startsPractice) } : open),
    [open, exercise, startsPractice],
  );
  const control = (isProblem || hasAnswers(doc.value)) && (
    <>
      <div>
        <Segmented label="Share it" value={exercise} options={OPTIONS} onChange={onChange} />
      </div>
      <p class="hint" role="status">
        {whatOpens(shared.document)}
      </p>
      {exercise && isProblem && <WhyNoPractice />}
    </>
  );
  return [control, shared];
}
