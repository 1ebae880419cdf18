import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "./CopyButton.jsx";
import { Dialog } from "./Dialog.jsx";

/** More than this would freeze a text box. */
const MOST_BYTES = 2_000_000;

/**
 * A file's content, for a frame that may not download it: text to copy, or a picture to save.
 * @param {{name: string, blob: Blob}} props
 */
export function SaveByHand({ name, blob }) {
  const isPicture = blob.type === "image/png";
  const tooLarge = !isPicture && blob.size > MOST_BYTES;
  const [content, setContent] = useState("");
  useEffect(() => {
    if (tooLarge) return;
    const reader = new FileReader();
    reader.onload = () => setContent(String(reader.result));
    if (isPicture) reader.readAsDataURL(blob);
    else reader.readAsText(blob);
  }, [blob]);

  let advice = "copy this text into a file of that name.";
  if (isPicture) advice = "right-click or hold this picture, and save or copy it.";
  if (tooLarge) advice = "open this page in a tab of its own. The file is too large to copy.";
  return (
    <Dialog title={`Save ${name}`} wide>
      <p>
        The page around this one may forbid downloads. If {name} was not saved, {advice}
      </p>
      {content && isPicture && <img src={content} alt="The plot" style="max-width: 100%" />}
      {content && !isPicture && (
        <>
          <textarea
            readOnly
            rows={10}
            aria-label={name}
            value={content}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="cluster">
            <CopyButton text={content} primary />
          </div>
        </>
      )}
    </Dialog>
  );
}
