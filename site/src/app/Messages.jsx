import { engineStatus } from "../state/engine.js";
import { haltReason, missingPart, retryFit } from "../state/fitting.js";
import { message, showMessage } from "../state/messages.js";
import { RELOAD } from "../ui/lazy.jsx";
import { Banner } from "./Banner.jsx";
import { ObstacleBanner, OfferBanner } from "./KeepingNotices.jsx";

const HALTS = {
  cancelled: "The fit was cancelled. The next edit fits it again.",
  crashed:
    "Python stopped while fitting, perhaps for lack of memory. " +
    "Try a smaller model, or close other tabs.",
};

const REMEDIES = { retry: { label: "Retry", run: retryFit }, reload: RELOAD };

export function Messages() {
  const { stage, text, remedy } = engineStatus.value;
  const halt = haltReason.value;
  const missing = missingPart.value;
  return (
    <div class="messages no-print" role="alert">
      {stage === "failed" && <Banner text={text} warning actions={remedy && [REMEDIES[remedy]]} />}
      {missing && <Banner text={missing.message} warning actions={[REMEDIES[missing.remedy]]} />}
      {halt && <Banner text={HALTS[halt]} warning actions={[REMEDIES.retry]} />}
      <ObstacleBanner lasting={false} />
      {message.value && <Banner {...message.value} onDismiss={() => showMessage(null)} />}
      <OfferBanner />
    </div>
  );
}
