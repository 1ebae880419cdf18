import { useRef } from "preact/hooks";
import { Display, Formula } from "../math/Formula.jsx";
import { fitError, reply, useView } from "../state/reply.js";
import { answersHidden, questionOpen } from "../state/view.js";
import { useHeldHeight } from "../ui/held-height.js";
import "./Headline.css";

/** An equation of more characters than this is set smaller. */
const LONG = 70;

/** The fitted equation, with its SSE and R². */
export default function Headline() {
  const view = useView("headline");
  // A line that wrapped during a drag would move the plot from under the pointer.
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const height = useHeldHeight(element);
  if (questionOpen.value)
    return <p class="headline hint">Hidden until you have answered the lesson's question.</p>;
  if (answersHidden.value) return <p class="headline hint">The best line is hidden for now.</p>;
  const report = reply.value?.report;
  if (!view || !report)
    return <p class="headline hint">{fitError.value ? "No fit yet." : "Working it out…"}</p>;
  return (
    <div ref={element} class="headline" style={{ height }}>
      {view.equation ? (
        <div class={(report.equation ?? "").length > LONG ? "equation long" : "equation"}>
          <Display parts={view.equation} />
        </div>
      ) : (
        <p class="equation">No single answer: {report.dependencies[0].text}</p>
      )}
      <dl>
        {view.figures.map(({ name, value }, index) => (
          <div key={index}>
            <dt>
              <Formula node={name} />
            </dt>{" "}
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
