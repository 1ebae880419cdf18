import { engineStatus } from "../state/engine.js";
import { haltReason, missingPart, retryFit } from "../state/fitting.js";
import { message, showMessage } from "../state/messages.js";
import { Icon } from "../ui/Icon.jsx";
import { RELOAD } from "../ui/lazy.jsx";

/** @import {Message} from "../state/messages.js" */

const HALTS = {
  cancelled: "The fit was cancelled. Your work is kept, and the next edit fits it again.",
  crashed:
    "Python stopped while fitting, perhaps for lack of memory. Your work is kept. " +
    "Try a smaller model, or close other tabs.",
};

const REMEDIES = { retry: { label: "Retry", run: retryFit }, reload: RELOAD };

/** @param {Message & {onDismiss?: () => void}} props */
function Banner({ text, remedy, warning, actions = [], onDismiss }) {
  return (
    <div class={warning ? "banner notice warning" : "banner notice"}>
      <div class="cluster">
        <p>
          {text} {remedy}
        </p>
        {actions.map(({ label, run }) => (
          <button
            key={label}
            type="button"
            class="button small"
            onClick={() => {
              onDismiss?.();
              run();
            }}
          >
            {label}
          </button>
        ))}
      </div>
      {onDismiss && (
        <button
          type="button"
          class="button quiet small icon"
          aria-label="Dismiss"
          onClick={onDismiss}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function Messages() {
  const { stage, text, remedy } = engineStatus.value;
  const halt = haltReason.value;
  const missing = missingPart.value;
  return (
    <div class="messages no-print" role="alert">
      {stage === "failed" && <Banner text={text} warning actions={remedy && [REMEDIES[remedy]]} />}
      {missing && <Banner text={missing.message} warning actions={[REMEDIES[missing.remedy]]} />}
      {halt && <Banner text={HALTS[halt]} warning actions={[REMEDIES.retry]} />}
      {message.value && <Banner {...message.value} onDismiss={() => showMessage(null)} />}
    </div>
  );
}
