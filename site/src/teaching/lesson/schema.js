/** The form of a lesson. One may come from any link, so it is checked before it is drawn. */

import * as v from "valibot";

const passage = v.pipe(v.string(), v.maxLength(4000));
const label = v.pipe(v.string(), v.maxLength(200));
/** @type {<Item extends v.GenericSchema>(item: Item, most: number) => v.GenericSchema<unknown, v.InferOutput<Item>[]>} */
const list = (item, most) => v.pipe(v.array(item), v.maxLength(most));

/** A part of a document. `parseDocument` checks it when the setup is applied. */
const part = v.optional(v.unknown());
const setup = v.strictObject({
  model: part,
  weights: part,
  baselines: part,
  excluded: part,
  predictions: part,
  pinned: part,
  view: part,
  table: v.optional(label),
  practice: v.optional(v.literal(true)),
});

/** Comparisons of figures, which Python reads. */
const condition = v.pipe(label, v.nonEmpty());
const when = v.optional(condition);
const assumes = v.optional(
  v.strictObject({
    tables: v.optional(list(label, 40)),
    fits: v.optional(list(label, 12)),
    conditions: v.optional(list(v.strictObject({ when: condition, that: label }), 10)),
  }),
);

const choice = v.strictObject({
  text: passage,
  right: v.optional(v.union([v.boolean(), condition])),
  figure: v.optional(label),
  why: v.optional(passage),
});

const question = { when, ask: passage, hint: v.optional(passage), why: v.optional(passage) };
const numberQuestion = v.strictObject({
  ...question,
  answer: label,
  slips: v.optional(list(v.strictObject({ figure: label, why: passage }), 10), []),
});
const choiceQuestion = v.strictObject({
  ...question,
  choices: v.pipe(
    list(choice, 8),
    v.check((choices) => choices.some(({ right }) => right) || choices.every((c) => c.figure)),
  ),
});
const buttons = v.strictObject({ when, buttons: list(v.strictObject({ label, set: setup }), 8) });
const conditionalPassage = v.strictObject({ when, text: passage });
const plainPassage = v.pipe(
  passage,
  v.transform((text) => ({ when: undefined, text })),
);

/** The block's kind is decided first, so that an error names the faulty field and not the block. */
const block = v.lazy((input) => {
  if (!input || typeof input !== "object") return plainPassage;
  if ("text" in input) return conditionalPassage;
  if ("buttons" in input) return buttons;
  return "choices" in input ? choiceQuestion : numberQuestion;
});

const fit = v.strictObject({
  model: v.optional(v.string()),
  weights: v.optional(v.string()),
  excluded: v.optional(v.array(v.number())),
});

const lesson = v.strictObject({
  title: label,
  notation: v.optional(v.picklist(["Ax=b", "Xβ=y", "Xw=y"])),
  assumes,
  fits: v.optional(v.record(v.string(), fit)),
  tables: v.optional(v.record(v.string(), part), {}),
  pages: v.pipe(
    list(
      v.strictObject({ title: label, set: v.optional(setup), assumes, blocks: list(block, 50) }),
      40,
    ),
    v.minLength(1),
  ),
});

/** @typedef {v.InferOutput<typeof lesson>} Lesson */
/** @typedef {v.InferOutput<typeof setup>} Setup */
/** @typedef {v.InferOutput<typeof numberQuestion>} NumberQuestion */
/** @typedef {v.InferOutput<typeof choiceQuestion>} ChoiceQuestion */

/**
 * The lesson, or the place of its first fault.
 * @param {unknown} data
 * @returns {Lesson | string}
 */
export function parseLesson(data) {
  const result = v.safeParse(lesson, data, { abortEarly: true });
  return result.success ? result.output : `lesson.${v.getDotPath(result.issues[0])}`.slice(0, 120);
}
