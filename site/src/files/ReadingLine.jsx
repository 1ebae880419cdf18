import { computed } from "@preact/signals";
import { locked } from "../state/display.js";
import { work } from "../state/document.js";
import { withChunk } from "../ui/lazy.jsx";
import "./ReadingLine.css";

const origin = computed(() => work.value.origin);
const rereading = () => import("./reread.js");

/** Says how the open table's file was read, and offers other ways. */
export function ReadingLine() {
  if (!origin.value) return null;
  const { name, reading } = origin.value;
  const { notes, other_tables: others = [] } = reading;
  return (
    <div class="reading hint">
      <p>
        <b>{name}</b>: {reading.description}{" "}
        {!locked.value && (
          <button
            type="button"
            class="link no-print"
            aria-label="Change how it is read"
            onClick={() => withChunk(rereading, (module) => module.changeReading())}
          >
            Change
          </button>
        )}
      </p>
      {notes.length > 0 && (
        <details open={notes.length < 3}>
          <summary>{notes.length === 1 ? "1 note" : `${notes.length} notes`}</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
      {others.length > 0 && !locked.value && (
        <details class="no-print" open={others.length < 5}>
          <summary>Also in this file</summary>
          <div class="cluster">
            {others.map(({ label, options }) => (
              <button
                key={label}
                type="button"
                class="button small"
                onClick={() => withChunk(rereading, (module) => module.openOtherTable(options))}
              >
                {label}
              </button>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
