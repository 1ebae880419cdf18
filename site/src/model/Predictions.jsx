import { computed } from "@preact/signals";
import { doc, edit } from "../state/document.js";
import { controls } from "../state/model.js";
import { stale, useView } from "../state/reply.js";
import { answersHidden } from "../state/view.js";
import { Icon } from "../ui/Icon.jsx";

/** @typedef {Record<string, string>} Values */

const MOST_PREDICTIONS = 12;
const MANY_PREDICTORS = 15;

const typed = computed(() => (doc.value.predictions.length ? doc.value.predictions : [{}]));

/**
 * @param {Values[]} predictions
 * @param {string} [undoGroup]
 */
const setPredictions = (predictions, undoGroup) =>
  edit((now) => ({ ...now, predictions }), { undoGroup });

/** @param {{index: number, name: string}} props */
function Field({ index, name }) {
  const { levels, predictors } = controls.value;
  /** @type {Values} */
  const values = typed.value[index];
  // A hand-written link may spell a name in another case.
  const alike = Object.keys(values).find(
    (key) => key.toLowerCase() === name.toLowerCase() && !predictors.includes(key),
  );
  const key = alike ?? name;
  const props = {
    value: Object.hasOwn(values, key) ? values[key] : "",
    "aria-label": `Predict at ${name}${index ? ` (${index + 1})` : ""}`,
    onInput: (/** @type {{currentTarget: {value: string}}} */ { currentTarget: { value } }) =>
      setPredictions(typed.value.with(index, { ...values, [key]: value }), `${index} ${name}`),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one control or the other
    <label>
      <span>{name}</span> =
      {Object.hasOwn(levels, name) ? (
        <select {...props}>
          {[...new Set(["", ...levels[name], props.value])].map((level) => (
            <option key={level} value={level}>
              {level}
            </option>
          ))}
        </select>
      ) : (
        <input {...props} autocomplete="off" style={{ width: `${props.value.length + 3}ch` }} />
      )}
    </label>
  );
}

/** @param {{index: number}} props */
function Outcome({ index }) {
  const outcome = useView("headline")?.predictions[index];
  if (outcome?.error) return <span class="refused">{outcome.error}</span>;
  const text = answersHidden.value ? undefined : outcome?.text;
  return (
    <span class={text ? "outcome" : "hint"} data-stale={stale.value}>
      → {text ?? "?"}
    </span>
  );
}

/** A line for each prediction: a field for each predictor, then the model's value. */
export function Predictions() {
  const { predictors } = controls.value;
  const all = typed.value;
  if (!predictors.length) return null;
  return all.map((_, index) => (
    <div
      key={index}
      class={predictors.length >= MANY_PREDICTORS ? "prediction-line many" : "prediction-line"}
    >
      {index === 0 && <span class="hint">Predict at</span>}
      {predictors.map((name) => (
        <Field key={name} index={index} name={name} />
      ))}
      <Outcome index={index} />
      <button
        type="button"
        class="button quiet small icon"
        aria-label={index ? `Remove prediction ${index + 1}` : "Add a prediction"}
        title={index ? "Remove this prediction" : "Add a prediction"}
        disabled={!index && all.length >= MOST_PREDICTIONS}
        onClick={({ detail }) =>
          (!index || detail < 2) &&
          setPredictions(index ? all.filter((_, other) => other !== index) : [...all, {}])
        }
      >
        <Icon name={index ? "close" : "plus"} />
      </button>
    </div>
  ));
}
