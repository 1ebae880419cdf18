import { computed } from "@preact/signals";
import { embedded } from "../state/display.js";
import { doc, work } from "../state/document.js";
import { WhereKept } from "./KeepingNotices.jsx";

const title = computed(() => doc.value.title);
const instructions = computed(() => doc.value.instructions);
const credit = computed(() => work.value.credit);

/** The author's title and instructions. */
export function TitleAndInstructions() {
  if (!title.value && !instructions.value) return null;
  return (
    <div class="brief">
      {title.value && <h2>{title.value}</h2>}
      {instructions.value && <p class="prose">{instructions.value}</p>}
    </div>
  );
}

export function Credit() {
  return (
    <footer class="hint">
      {credit.value && <p>{credit.value}</p>}
      <WhereKept />
      {!embedded.value && (
        <p class="no-print">
          Everything is computed in your browser. Your data is sent nowhere.{" "}
          <a href="licences.txt">Licences</a>
        </p>
      )}
    </footer>
  );
}
