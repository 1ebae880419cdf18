/** The marks of one step's entries, and the remarks that explain them. */

import { Remark, STATUSES } from "../answers/Answer.jsx";
import { progress } from "./progress.js";

/** @import {EntryMark, PracticeStep as Step} from "../../python.js" */

const MOST_NAMED = 2;

/**
 * What is typed in each field of a step, and its mark unless it was changed since the check.
 * @param {Step} step
 */
export function entriesOf({ name, marks }) {
  const typed = progress.value.typed[name] ?? [];
  return marks.map((mark, place) => {
    const text = typed[place] ?? "";
    return { text, mark: text === mark?.text ? mark : undefined };
  });
}

/** @param {Step} step */
export const isRight = (step) => entriesOf(step).every(({ mark }) => mark?.status === "right");

/**
 * One remark for each kind of fault, saying where it is.
 * @param {{step: Step, names: string[]}} props
 */
export function Remarks({ step, names }) {
  if (isRight(step)) {
    return <Remark status="right">{step.marks.find((mark) => mark?.message)?.message}</Remark>;
  }
  if (!progress.value.checked[step.name]) return null;
  /** @type {Map<string, {mark: EntryMark, where: string[]}>} */
  const faults = new Map();
  for (const [place, { mark }] of entriesOf(step).entries()) {
    if (!mark || mark.status === "right") continue;
    const kind = `${mark.status} ${mark.message}`;
    faults.set(kind, { mark, where: [...(faults.get(kind)?.where ?? []), names[place]] });
  }
  return [...faults].map(([kind, { mark, where }]) => {
    const more = where.length > MOST_NAMED ? ` and ${where.length - MOST_NAMED} more` : "";
    const places = names.length > 1 ? `: ${where.slice(0, MOST_NAMED).join(", ")}${more}` : "";
    return (
      <Remark key={kind} status={mark.status} lead={`${STATUSES[mark.status].word}${places}.`}>
        {mark.message}
      </Remark>
    );
  });
}
