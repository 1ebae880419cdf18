import { Icon } from "../ui/Icon.jsx";

/** @param {import("../state/messages.js").Message & {onDismiss?: () => void}} props */
export function Banner({ text, remedy, warning, actions = [], onDismiss }) {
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
