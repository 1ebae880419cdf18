import { computed } from "@preact/signals";
import { doc, setView } from "../../state/document.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { useViewWithFixedAxes } from "../chart/fixed-axes.js";
import { Loss } from "./Loss.jsx";
import { Projection } from "./Projection.jsx";
import "./GeometryTab.css";

const PICTURES = [
  { value: "loss", label: "The loss" },
  { value: "projection", label: "The projection" },
];
const picture = computed(() => (doc.value.view.geometry === "projection" ? "projection" : "loss"));

export default function GeometryTab() {
  const view = useViewWithFixedAxes("geometry");
  if (!view) return null;
  const projection = "projection" in view && view.projection;
  return (
    <div class="stack geometry">
      <div class="no-print">
        <Segmented
          label="Picture"
          value={picture.value}
          options={PICTURES}
          onChange={(geometry) => setView({ geometry })}
        />
      </div>
      {"figures" in view && <Loss view={view} />}
      {projection && <Projection view={projection} />}
      {projection === null && (
        <p>
          The projection is the best fit, which is hidden while you try your own.{" "}
          <button type="button" class="link" onClick={() => setView({ best: true })}>
            Show it
          </button>
        </p>
      )}
    </div>
  );
}
