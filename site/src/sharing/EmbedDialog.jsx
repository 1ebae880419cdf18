import { useState } from "preact/hooks";
import { dialogChoices } from "../state/dialog-text.js";
import { PANELS } from "../state/display.js";
import { doc } from "../state/document.js";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Segmented } from "../ui/Segmented.jsx";
import { TextField } from "../ui/TextField.jsx";
import { EmbedPreview } from "./EmbedPreview.jsx";
import { useLinkFields } from "./LinkFields.jsx";
import { embedHtml, pageUrl } from "./make-links.js";
import "./EmbedDialog.css";

const TALLEST = 1400;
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
  const [fields, fragment] = useLinkFields();
  const { practice, view, title } = doc.value;
  // Practice mode has its own tab and no other.
  const offered = practice ? ["data", "model", "plot"] : Object.keys(PANELS);
  // A change of tab in the preview must not change the panels.
  const [tab] = useState(String(view.tab ?? "steps"));
  const [{ panels, locked, theme }, choose] = dialogChoices("embed", {
    panels: ["data", "model", "plot", tab],
    locked: false,
    theme: "light",
  });
  const [height, setHeight] = useState(800);

  const chosen = Object.keys(PANELS).filter((name) => panels.includes(name));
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
            {offered.map((name) => (
              <label key={name} class="check">
                <input
                  type="checkbox"
                  checked={panels.includes(name)}
                  onChange={() => toggle(name)}
                />
                {PANELS[name]}
              </label>
            ))}
          </fieldset>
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
        {url && <EmbedPreview url={url} look={String(settings)} onHeight={setHeight} />}
      </div>
    </Dialog>
  );
}
