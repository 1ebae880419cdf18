import { setView } from "../state/document.js";
import { fitError, useView } from "../state/reply.js";
import { CopyButton } from "../ui/CopyButton.jsx";
import { download } from "../ui/download.js";
import { outdated, ResultButton } from "../ui/ResultButton.jsx";
import { Scroll } from "../ui/Scroll.jsx";
import { Segmented } from "../ui/Segmented.jsx";
import { saveFile } from "./save-file.js";
import "./CodeTab.css";

/** @type {Record<import("../python.js").CodeView["language"], {label: string, file: string, fractions: string}>} */
const LANGUAGES = {
  numpy: { label: "NumPy", file: "fit.py", fractions: "Python’s fractions" },
  r: { label: "R", file: "fit.R", fractions: "fractions, with the gmp package" },
};
const OPTIONS = Object.entries(LANGUAGES).map(([value, { label }]) => ({ value, label }));

/** @param {string} script */
const withComments = (script) =>
  script
    .split(/^( *#.*)$/m)
    .map((text, index) => (index % 2 ? <span key={index}>{text}</span> : text));

export default function CodeTab() {
  const code = useView("code");
  if (!code) return null;
  const { data_file } = code;
  const { label, file, fractions } = LANGUAGES[code.language];
  const about = data_file
    ? `This script repeats the fit. Save ${data_file} too, and run the script from the folder that holds it.`
    : "This script holds the data and repeats the fit.";
  return (
    <div class="stack script">
      <div class="cluster no-print">
        <Segmented
          label="Language"
          value={code.language}
          options={OPTIONS}
          onChange={(language) => setView({ language })}
        />
        <CopyButton text={code.script} disabled={outdated.value} />
        <ResultButton small={false} onClick={() => download(file, code.script)}>
          Save {file}
        </ResultButton>
        {data_file && (
          <ResultButton small={false} onClick={() => saveFile("data", data_file)}>
            Save {data_file}
          </ResultButton>
        )}
      </div>
      <p class="hint">
        {fitError.value ? "This script is of the last model that could be fitted." : about}
        {code.in_fractions &&
          ` Floating point would lose too many digits here, so it uses ${fractions}.`}
      </p>
      <Scroll label={`${label} script`}>
        <pre translate={false}>{withComments(code.script)}</pre>
      </Scroll>
      <p class="hint">
        This page solves it in <code>normaleq/solving/normal_equations.py</code>, part of the site’s
        Python wheel.
      </p>
    </div>
  );
}
