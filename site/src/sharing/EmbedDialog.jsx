import { useState } from "preact/hooks";
import { isProblem } from "../document/exercise.js";
import { dialogChoices } from "../state/dialog-text.js";
import { PANELS } from "../state/display.js";
import { doc } from "../state/document.js";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Segmented } from "../ui/Segmented.jsx";
import { TextField } from "../ui/TextField.jsx";
import { EmbedPreview } from "./EmbedPreview.jsx";
import { useExerciseChoice } from "./ExerciseChoice.jsx";
import { useLinkFields } from "./LinkFields.jsx";
import { embedHtml, pageUrl } from "./make-links.js";
import "./EmbedDialog.css";

const TALLEST = 1400;
const ABOVE_TABS = ["data", "model", "plot"];
const DATA = [
  { value: false, label: "Editable data" },
  { value: true, label: "Locked data" },
];
const THEMES = [
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
  { value: "auto", label: "Reader’s choice" },
];

export default function EmbedDialog() {
  const { practice, view, title } = doc.value;
  // A change of tab in the preview must not change the panels.
  const [tab] = useState(isProblem(doc.value) ? "practice" : String(view.tab ?? "steps"));
  const [{ panels, locked, theme, exercise }, choose] = dialogChoices("embed", {
    panels: [...ABOVE_TABS, tab],
    locked: false,
    theme: "light",
    exercise: true,
  });
  const [choice, shared] = useExerciseChoice({
    exercise,
    isProblem: Boolean(practice) || panels.includes("practice"),
    onChange: (exercise) => choose({ exercise }),
  });
  const [fields, fragment] = useLinkFields(shared);
  const [height, setHeight] = useState(800);

  // Practice mode has its own tab and no other.
  const isFixed = (/** @type {string} */ name) =>
    name === "practice"
      ? Boolean(practice)
      : Boolean(shared.document.practice) && !ABOVE_TABS.includes(name);
  const chosen = Object.keys(PANELS).filter((name) =>
    isFixed(name) ? name === "practice" : panels.includes(name),
  );
  const settings = ["embed=1", `panels=${chosen}`, `theme=${theme}`, locked ? "locked=1" : []];
  const url = fragment && pageUrl([settings, fragment].flat(2).join("&"));
  const code = url && embedHtml(url, title, Math.min(height, TALLEST));

  /** @param {string} name */
  const toggle = (name) =>
    choose({
      panels: panels.includes(name) ? panels.filter((other) => other !== name) : [...panels, name],
    });

  return (
    <Dialog title="Embed in a course page" wide>
      <div class="embed-maker">
        <div class="stack">
          {fields}
          <fieldset>
            <legend class="field">Panels</legend>
            {Object.keys(PANELS).map((name) => (
              <label key={name} class="check">
                <input
                  type="checkbox"
                  checked={chosen.includes(name)}
                  disabled={isFixed(name)}
                  onChange={() => toggle(name)}
                />
                {PANELS[name]}
              </label>
            ))}
          </fieldset>
          {choice}
          <div class="cluster">
            <Segmented
              label="Data"
              value={locked}
              options={DATA}
              onChange={(locked) => choose({ locked })}
            />
            <Segmented
              label="Theme"
              value={theme}
              options={THEMES}
              onChange={(theme) => choose({ theme })}
            />
          </div>
          {code && (
            <>
              <TextField label="HTML to paste into your page" rows={3} code value={code} />
              <div>
                <CopyButton text={code} label="Copy HTML" primary />
              </div>
              <p class="hint">
                Canvas fits the frame to its content. For that on a page of your own, add{" "}
                <code>{`<script src="${new URL("resize.js", location.href)}"></script>`}</code>
              </p>
            </>
          )}
        </div>
        {url && (
          <EmbedPreview
            url={url}
            look={`${settings} ${exercise} ${Boolean(shared.document.practice)}`}
            exercise={exercise}
            onHeight={setHeight}
          />
        )}
      </div>
    </Dialog>
  );
}
