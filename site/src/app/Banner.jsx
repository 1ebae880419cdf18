import { obstacle } from "../state/keeping.js";
import { Icon } from "../ui/Icon.jsx";
import { RELOAD } from "../ui/lazy.jsx";

/** @param {import("../state/messages.js").Message & {onDismiss?: () => void}} props */
export function Banner({ text, remedy, warning, actions = [], onDismiss }) {
  const risksWork = actions.includes(RELOAD) && obstacle.value;
  return (
    <div class={warning ? "banner notice warning" : "banner notice"}>
      <div class="cluster">
        <p>
          {text} {remedy} {risksWork && "That may lose your work, so get a link to it first."}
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
