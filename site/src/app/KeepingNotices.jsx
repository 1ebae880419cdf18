/** What the page says of keeping work: where it is, why it cannot be kept, and that some is waiting. */

import { useState } from "preact/hooks";
import { whereWorkIsKept } from "../keeping/where-kept.js";
import { framed, previewFrame } from "../state/display.js";
import { openingId } from "../state/document.js";
import { obstacle, offer, setOffer } from "../state/keeping.js";
import { Banner } from "./Banner.jsx";
import { saveFile, showRecent, showShareDialog } from "./saving.jsx";

/**
 * An embed that can never keep work says so at its top. That is `lasting`, and unlike other
 * messages it does not follow the reader down the frame.
 * @param {{lasting: boolean}} props
 */
export function ObstacleBanner({ lasting }) {
  const [dismissed, setDismissed] = useState(/** @type {string | null} */ (null));
  const cause = obstacle.value;
  const isLasting = framed && (cause === "sandbox" || cause === "blocked");
  if (!cause && dismissed) setDismissed(null);
  if (!cause || cause === dismissed || isLasting !== lasting) return null;
  const actions = [
    { label: "Get a link…", run: showShareDialog },
    ...(cause === "sandbox" ? [] : [{ label: "Save as a file", run: saveFile }]),
    ...(cause === "full" ? [{ label: "Forget older work…", run: showRecent }] : []),
  ];
  return (
    <Banner
      text={whereWorkIsKept.value}
      warning
      actions={actions}
      onDismiss={() => setDismissed(cause)}
    />
  );
}

export function OfferBanner() {
  if (offer.value?.draftId !== openingId.value) return null;
  const { date, restore, hasOthers } = offer.value;
  const actions = [
    { label: "Restore my version", run: restore },
    { label: "Start fresh", run: () => setOffer(null) },
    ...(hasOthers ? [{ label: "Other versions…", run: showRecent }] : []),
  ];
  return <Banner text={`This was last worked on in this browser ${date}.`} actions={actions} />;
}

export const WhereKept = () =>
  !previewFrame && (
    <p class="no-print">
      {whereWorkIsKept}{" "}
      <button type="button" class="link" onClick={showRecent}>
        Recent work
      </button>
    </p>
  );
