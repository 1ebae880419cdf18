/** One step of a practice problem: its fields, their marks, the hint and the worked answer. */

import { useId, useRef } from "preact/hooks";
import { Formula } from "../../math/Formula.jsx";
import { Sections } from "../../math/Sections.jsx";
import { NumberKeys } from "../../ui/NumberKeys.jsx";
import { Scroll } from "../../ui/Scroll.jsx";
import { NumberField } from "../answers/Answer.jsx";
import { singleClick } from "./clicks.js";
import { progress, recordProgress, toggleWorkedStep } from "./progress.js";
import { entriesOf, isRight, Remarks } from "./StepMarks.jsx";

/** @import {AnswerBox, PracticeStep as Step} from "../../python.js" */

/**
 * The name of each field, by its place in the step.
 * @param {AnswerBox[]} boxes
 */
function fieldNames(boxes) {
  /** @type {string[]} */
  const names = [];
  for (const { label, places } of boxes) {
    for (const [i, row] of places.entries()) {
      for (const [j, place] of row.entries()) {
        const down = places.length > 1 ? ` row ${i + 1}` : "";
        names[place] = `${label}${down}${row.length > 1 ? ` column ${j + 1}` : ""}`;
      }
    }
  }
  return names;
}

/** @param {{parts: Step["hint"]}} props */
const Sentence = ({ parts }) => parts.map((part, index) => <Formula key={index} node={part} />);

/** @param {{step: Step, number: number, order: number[]}} props */
export function PracticeStep({ step, number, order }) {
  const id = useId();
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const { name, boxes } = step;
  const [entries, names] = [entriesOf(step), fieldNames(boxes)];
  const texts = entries.map(({ text }) => text);
  const [hinted, shown] = [progress.value.hinted[name], progress.value.shown[name]];
  const check = () => recordProgress("checked", name, progress.peek().typed[name] ?? []);

  /**
   * Enter goes on to the next empty field, and checks the step if there is none.
   * @param {HTMLInputElement} field
   */
  const onEnter = (field) => {
    const fields = [...(section.current?.querySelectorAll("input") ?? [])];
    const next = fields.slice(fields.indexOf(field) + 1).find(({ value }) => !value);
    if (next) next.focus();
    else check();
  };

  /**
   * Fields grow with what is typed. Those for cells start narrow, to fit side by side on a phone.
   * @param {number[][]} places
   */
  const room = (places) =>
    Math.max(name === "matrices" ? 3 : 6, ...places.flat().map((place) => texts[place].length));

  /** @param {number} place */
  const field = (place) => (
    <NumberField
      key={place}
      label={names[place]}
      value={texts[place]}
      status={entries[place].mark?.status}
      describedBy={`${id}-remarks`}
      onInput={(text) => recordProgress("typed", name, texts.with(place, text), place)}
      onEnter={onEnter}
    />
  );

  return (
    <section ref={section} class="practice-step stack" aria-labelledby={id}>
      <h3 id={id}>
        {number}. {step.title}
      </h3>
      <div class="boxes">
        {boxes.map(({ name: symbol, label, places }) => (
          <div key={label} class="box">
            <Formula
              node={["mrow", {}, [symbol, ["mo", { form: "infix" }, "="], ["mi", {}, ""]]]}
            />
            {places.flat().length === 1 ? (
              field(places[0][0])
            ) : (
              <Scroll label={label}>
                <div
                  class="bracketed"
                  style={{ "--columns": places[0].length, "--characters": room(places) }}
                >
                  {places.flat().map(field)}
                </div>
              </Scroll>
            )}
          </div>
        ))}
      </div>
      <div class="cluster no-print">
        <button type="button" class="button primary" onClick={check}>
          Check
        </button>
        {(hinted || !isRight(step)) && (
          <button
            type="button"
            class="button quiet"
            aria-expanded={Boolean(hinted)}
            onClick={singleClick(() => recordProgress("hinted", name, !hinted))}
          >
            Hint
          </button>
        )}
        <NumberKeys />
      </div>
      <div id={`${id}-remarks`} class="remarks" role="status">
        <Remarks step={step} names={names} />
      </div>
      <div class="remarks" aria-live="polite">
        {step.note.length > 0 && (
          <p class="prose">
            <Sentence parts={step.note} />
          </p>
        )}
        {hinted && (
          <p class="notice prose">
            <Sentence parts={step.hint} />
          </p>
        )}
      </div>
      {(hinted || shown) && (
        <div class="no-print">
          <button
            type="button"
            class="button"
            onClick={singleClick(() => toggleWorkedStep(name, order))}
          >
            {shown ? "Hide" : "Show"} the step
          </button>
        </div>
      )}
      {shown && step.worked && (
        <Sections sections={[{ title: `Step ${number}, worked`, blocks: step.worked }]} />
      )}
    </section>
  );
}
