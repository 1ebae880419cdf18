import { useState } from "preact/hooks";
import { Scroll } from "../../ui/Scroll.jsx";
import { TurnSliders, useTurning } from "../chart/turning.jsx";
import { VectorScene } from "./VectorScene.jsx";

/** @import {Projection as ProjectionData} from "../../python.js" */

/** @param {{view: ProjectionData}} props */
const Listing = ({ view: { listing, names } }) =>
  listing && (
    <Scroll label="The vectors' entries">
      <table class="table">
        <thead>
          <tr>
            {["Row", ...listing.columns, names.b, names.fit, names.residual].map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listing.rows.map(({ row, cells }) => (
            <tr>
              <th scope="row">{row}</th>
              {cells.map((text) => (
                <td>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );

/** @param {{view: ProjectionData}} props */
export function Projection({ view }) {
  const turning = useTurning({ turn: -24, tilt: 22 });
  const [toScale, setToScale] = useState(false);
  return (
    <div class="picture">
      <div>
        <h2>The fit is a shadow</h2>
        <VectorScene
          scene={(!toScale && view.widened) || view.scene}
          rank={view.rank}
          names={view.names}
          label={view.meaning}
          turning={turning}
        />
        <TurnSliders turning={turning}>
          {view.widened && (
            <label class="check">
              <input type="checkbox" checked={toScale} onChange={() => setToScale(!toScale)} />
              True angles
            </label>
          )}
        </TurnSliders>
      </div>
      <div class="stack">
        <p>{view.space}</p>
        <p>{view.meaning}</p>
        <p>{view.squares}</p>
        <Listing view={view} />
        <p class="hint">
          Drag the picture to turn it.
          {view.scene.columns.length > 0 && " The columns' arrows show only their directions."}
          {view.widened && !toScale && " Angles too small to see are widened."}
        </p>
      </div>
    </div>
  );
}
