import { showsPanel } from "../state/display.js";
import { reply } from "../state/reply.js";
import { practising } from "../state/view.js";
import { MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { outdated } from "../ui/ResultButton.jsx";
import { printSolution } from "./print.jsx";
import { saveFile } from "./save-file.js";
import { savePlot } from "./save-plot.js";

const TABLES = /** @type {const} */ ([
  ["coefficients", "Coefficients"],
  ["summary", "Summary"],
  ["predictions", "Predictions"],
  ["rows", "Every row, with its residual"],
]);

/** The Export menu's results. Each gives answers away, so practice has none. */
export default function ExportItems() {
  if (practising.value) return null;
  const report = outdated.value ? null : reply.value?.report;
  return (
    <>
      {showsPanel("steps") && (
        <MenuGroup label="Worked solution">
          <MenuItem disabled={!report} onSelect={printSolution}>
            Print or save as PDF…
          </MenuItem>
          <MenuItem
            disabled={!report}
            onSelect={() => saveFile("latex", "solution.tex")}
            hint=".tex"
          >
            Save as LaTeX
          </MenuItem>
        </MenuGroup>
      )}
      {showsPanel("plot") && (
        <MenuGroup label="Plot">
          <MenuItem disabled={!report} onSelect={() => savePlot("svg")} hint=".svg">
            Save as SVG
          </MenuItem>
          <MenuItem disabled={!report} onSelect={() => savePlot("png")} hint=".png">
            Save as PNG
          </MenuItem>
        </MenuGroup>
      )}
      <MenuGroup label="Results">
        {TABLES.map(([name, label]) => (
          <MenuItem
            key={name}
            disabled={!report || (name === "predictions" && !report.predictions.length)}
            onSelect={() => saveFile(name, `${name}.csv`)}
            hint=".csv"
          >
            {label}
          </MenuItem>
        ))}
      </MenuGroup>
    </>
  );
}
