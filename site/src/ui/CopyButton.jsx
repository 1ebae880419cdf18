import { useEffect, useState } from "preact/hooks";
import { copyText } from "./copy.js";

/**
 * A button that copies text and says how that went.
 * @param {{text: string, label?: string, primary?: boolean, disabled?: boolean}} props
 */
export function CopyButton({ text, label = "Copy", primary, disabled }) {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), 3000);
    return () => clearTimeout(timer);
  }, [outcome]);
  const run = async () =>
    setOutcome((await copyText(text)) ? "Copied" : "Blocked: copy it by hand");
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      onClick={disabled ? undefined : run}
    >
      {outcome || label}
    </button>
  );
}
