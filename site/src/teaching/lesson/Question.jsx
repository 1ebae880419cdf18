/** A lesson's questions. An answer is kept in the document's view, under the question's key. */

import { useContext, useId, useState } from "preact/hooks";
import { doc, edit, pauseTyping, setView } from "../../state/document.js";
import { fitError } from "../../state/reply.js";
import { NumberKeys } from "../../ui/NumberKeys.jsx";
import { NumberField, Remark } from "../answers/Answer.jsx";
import { Figures, Passage } from "./Passage.jsx";

/** @import {AnswerName, View} from "../../document/types.js" */
/** @import {QuestionMark} from "../../python.js" */
/** @import {ChoiceQuestion, NumberQuestion} from "./schema.js" */

/**
 * Record an answer. A run of typing in one field is one undo step.
 * @param {AnswerName} name
 * @param {View} patch
 */
const recordAnswer = (name, patch) =>
  edit((now) => ({ ...now, view: { ...now.view, ...patch } }), { undoGroup: name });

/** @param {{question: NumberQuestion, name: AnswerName, mark?: QuestionMark}} props */
export function AskNumber({ question, name, mark }) {
  const id = useId();
  const given = String(doc.value.view[name] ?? "");
  const unchecked = /** @type {const} */ (`typed.${name}`);
  const text = String(doc.value.view[unchecked] ?? given);
  const [hinted, setHinted] = useState(false);
  const shown = /** @type {const} */ (`shown.${name}`);
  const revealed = Boolean(doc.value.view[shown]);
  const offersHint = Boolean(question.hint) && !hinted && !revealed;
  const help = () => {
    setHinted(offersHint);
    if (!offersHint) setView({ [shown]: revealed ? undefined : true });
  };
  const check = () => {
    if (text !== given) recordAnswer(name, { [name]: text, [unchecked]: undefined });
    pauseTyping();
  };
  const current = !fitError.value && mark?.text === text ? mark : undefined;
  const right = current?.status === "right";
  const waiting = fitError.value ? "It will be checked once the model can be fitted." : "Checking…";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot hold displayed mathematics.
    <div class="question stack" role="group" aria-labelledby={id}>
      <div id={id}>
        <Passage text={question.ask} />
      </div>
      <div class="cluster">
        <NumberField
          label="Your answer"
          value={text}
          status={current?.status}
          describedBy={`${id}-remark`}
          onInput={(typed) => recordAnswer(name, { [unchecked]: typed })}
          onEnter={check}
        />
        <button type="button" class="button" onClick={check}>
          Check
        </button>
        <NumberKeys />
        {!right && (
          <button type="button" class="link" onClick={(event) => event.detail < 2 && help()}>
            {offersHint ? "Hint" : `${revealed ? "Hide" : "Show"} the answer`}
          </button>
        )}
      </div>
      <div id={`${id}-remark`} class="remarks stack" role="status">
        {current && current.status !== "blank" && (
          <Remark status={current.status}>
            {current.message}
            <Passage text={right ? question.why : question.slips[current.slip ?? -1]?.why} />
          </Remark>
        )}
        {!current && text && text === given && <p class="hint">{waiting}</p>}
        {!right && (hinted || revealed) && (
          <div class="notice">
            <Passage
              text={
                revealed
                  ? `The answer is {{${question.answer}}}. ${question.why ?? ""}`
                  : question.hint
              }
            />
          </div>
        )}
      </div>
    </div>
  );
}

/** @param {{question: ChoiceQuestion, name: AnswerName}} props */
export function AskChoice({ question: { ask, choices, hint, why }, name }) {
  const id = useId();
  const figures = useContext(Figures);
  const chosen = choices.find((_, index) => index + 1 === doc.value.view[name]);
  /** @param {{figure?: string}} choice */
  const size = ({ figure = "" }) => figures.get(figure)?.value ?? Number.NaN;
  const least = Math.min(...choices.map(size));
  const byFigures = !choices.some(({ right }) => right);
  /** @type {(choice: ChoiceQuestion["choices"][number]) => boolean | undefined} Once it is known. */
  const isRight = ({ right = false, ...choice }) => {
    if (byFigures) return Number.isNaN(least) ? undefined : size(choice) === least;
    return typeof right === "string" ? figures.get(right)?.holds : right;
  };
  const right = chosen && isRight(chosen);
  const verdict = right ? "right" : "wrong";
  const status = right === undefined ? "unreadable" : verdict;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot hold displayed mathematics.
    <div class="question stack" role="group" aria-labelledby={id}>
      <div id={id}>
        <Passage text={ask} />
      </div>
      <div class="choices">
        {choices.map((choice, index) => (
          <button
            key={index}
            type="button"
            class="choice"
            aria-labelledby={`${id}-${index}`}
            aria-pressed={choice === chosen}
            data-status={choice === chosen ? status : undefined}
            onClick={() => choice === chosen || recordAnswer(name, { [name]: index + 1 })}
          >
            {/* A button's own name would leave its mathematics out. */}
            <span id={`${id}-${index}`}>
              <Passage text={choice.text} />
            </span>
          </button>
        ))}
      </div>
      <div class="remarks" role="status">
        {chosen && (
          <Remark status={status}>
            <Passage text={[chosen.why, right ? why : hint].join(" ")} />
          </Remark>
        )}
      </div>
    </div>
  );
}
