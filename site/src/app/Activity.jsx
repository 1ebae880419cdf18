import { computed } from "@preact/signals";
import { callProgress, engineStatus, pythonTask } from "../state/engine.js";
import { cancelPython, fitIsSlow } from "../state/fitting.js";
import { reply, stale } from "../state/reply.js";
import "./Activity.css";

const outOfDate = computed(() => stale.value && Boolean(reply.value?.report));

/** What Python is busy with, how far it has got, and a way to stop it. */
export function Activity() {
  const { stage, text, fraction } = engineStatus.value;
  const loading = stage === "loading";
  const job = pythonTask.value ?? (fitIsSlow.value ? "Fitting" : null);
  if (stage === "failed" || !(loading || job)) {
    return <div class="activity">{outOfDate.value && <span>Results are out of date</span>}</div>;
  }
  const label = loading ? text : `${job}…`;
  const value = loading ? fraction : callProgress.value;
  return (
    <div class="activity">
      <progress aria-label={label} key={value === null} {...(value === null ? {} : { value })} />
      <span>{label}</span>
      {job && (
        <button type="button" class="button small" onClick={cancelPython}>
          Cancel
        </button>
      )}
    </div>
  );
}
