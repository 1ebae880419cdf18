/** One page of a lesson: the blocks that are true just now, or else what it assumes. */

import { useMemo, useRef } from "preact/hooks";
import { fitError, useView } from "../../state/reply.js";
import { useHeldHeight } from "../../ui/held-height.js";
import { Figures, Passage } from "./Passage.jsx";
import { wayBack } from "./page-setup.js";
import { AskChoice, AskNumber } from "./Question.jsx";
import { SetupButtons } from "./SetupButtons.jsx";
import { applyParts, isApplied } from "./setups.js";

/** @import {ComponentChildren} from "preact" */
/** @import {LessonView} from "../../python.js" */
/** @import {Lesson} from "./schema.js" */

/** @typedef {{lesson: Lesson, number: number}} Place */

/**
 * Why the page cannot say what it would, with a button to restore the tool if that would change it.
 * @param {Place & {restore?: string[] | null, children: ComponentChildren}} props
 */
function WayBack({ lesson, number, restore, children }) {
  const parts = wayBack(lesson, number, restore);
  /** @param {{currentTarget: HTMLElement}} event */
  const goBack = ({ currentTarget }) => {
    currentTarget.closest(".lesson")?.querySelector("h3")?.focus();
    applyParts(lesson, parts);
  };
  return (
    <div class="notice warning stack strayed">
      <p role="status">{children}</p>
      {restore?.length !== 0 && !isApplied(parts) && (
        <button type="button" class="button no-print" onClick={goBack}>
          Restore the page's {restore ? "fit" : "table and fit"}
        </button>
      )}
    </div>
  );
}

/** @param {Place & {view?: LessonView}} props */
function Blocks({ view, ...place }) {
  const { lesson, number } = place;
  const figures = useMemo(() => new Map(Object.entries(view?.figures ?? {})), [view]);
  const faults = new Set([...figures.values()].map((figure) => figure.error).filter(Boolean));
  return (
    <Figures.Provider value={figures}>
      {lesson.pages[number - 1].blocks.map((block, index) => {
        const name = /** @type {const} */ (`answer.${number}.${index + 1}`);
        if (block.when !== undefined && !figures.get(block.when)?.holds) return null;
        if ("buttons" in block) return <SetupButtons key={name} lesson={lesson} {...block} />;
        if ("choices" in block) return <AskChoice key={name} question={block} name={name} />;
        if ("answer" in block)
          return <AskNumber key={name} question={block} name={name} mark={view?.marks[name]} />;
        return (
          <div key={name}>
            <Passage text={block.text} />
          </div>
        );
      })}
      {faults.size > 0 && !fitError.value && (
        <WayBack {...place}>
          A figure cannot be worked out. {[...faults].slice(0, 3).join(" ")}
        </WayBack>
      )}
    </Figures.Provider>
  );
}

/** @param {Place} place */
export function Page(place) {
  const latest = useView("lesson");
  const view = latest?.page === place.number ? latest : undefined;
  const unmet = view?.unmet;
  // Above the tool, a page that changed height during a drag would move the plot under the pointer.
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const height = useHeldHeight(element);
  return (
    <div ref={element} class="stack" style={{ height, overflow: height ? "clip" : "" }}>
      {fitError.value ? (
        <WayBack {...place}>The figures here wait until the model can be fitted again.</WayBack>
      ) : (
        unmet && (
          <WayBack {...place} restore={unmet.restore}>
            <Passage text={unmet.text} />
          </WayBack>
        )
      )}
      {!unmet && <Blocks {...place} view={view} />}
    </div>
  );
}
