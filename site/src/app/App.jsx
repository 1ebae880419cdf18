import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import Notices from "../results/Notices.jsx";
import { announcement, dialog } from "../state/messages.js";
import { fitError, settled } from "../state/reply.js";
import { hasLesson } from "../state/view.js";
import { useHeldHeight } from "../ui/held-height.js";
import { lazy } from "../ui/lazy.jsx";
import { Credit, TitleAndInstructions } from "./AuthorText.jsx";
import { ErrorBoundary } from "./ErrorBoundary.jsx";
import { Header } from "./Header.jsx";
import { ObstacleBanner } from "./KeepingNotices.jsx";
import { sideBySide } from "./layout.js";
import { Messages } from "./Messages.jsx";
import { Tabs } from "./Tabs.jsx";
import { Workbench } from "./Workbench.jsx";
import "./App.css";
import "./workspace.css";

const Lesson = lazy(() => import("../teaching/lesson/Lesson.jsx"));

const settledText = computed(() => String(settled.value));

const OpenDialog = () => <>{dialog.value}</>;

function NoticesSlot() {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const height = useHeldHeight(element);
  return (
    <div
      ref={element}
      class="notices-slot"
      data-refused={Boolean(fitError.value)}
      style={{ height }}
    >
      <ErrorBoundary>
        <Notices />
      </ErrorBoundary>
    </div>
  );
}

export function App() {
  const kinds = ["page", hasLesson.value && "with-lesson", sideBySide.value && "workspace"];
  return (
    <div class={kinds.filter(Boolean).join(" ")}>
      <Header />
      <main data-settled={settledText}>
        <div class="obstacle no-print">
          <ObstacleBanner lasting />
        </div>
        <Messages />
        <TitleAndInstructions />
        <div class="spread">
          {hasLesson.value && (
            <section class="lesson-slot" aria-label="Lesson">
              <ErrorBoundary>
                <Lesson />
              </ErrorBoundary>
            </section>
          )}
          <div class="tool">
            <Workbench />
            <div class="details">
              <NoticesSlot />
              <Tabs />
              <Credit />
            </div>
          </div>
        </div>
        <div class="visually-hidden" role="status">
          {announcement}
        </div>
      </main>
      <OpenDialog />
    </div>
  );
}
