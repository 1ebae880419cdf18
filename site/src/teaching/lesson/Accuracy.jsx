/** How floating point fares beside the exact answer. */

import { Formula } from "../../math/Formula.jsx";
import { Scroll } from "../../ui/Scroll.jsx";
import "./Accuracy.css";

/** @import {DigitsByDegree as DegreesData, FloatDigits} from "../../python.js" */

/**
 * One coefficient by each method, with its wrong digits struck out.
 * @param {FloatDigits} props
 */
export const DigitsByMethod = ({ term, lines }) => (
  <Scroll label="One coefficient by each method">
    <table class="table accuracy">
      <caption>
        The coefficient of <Formula node={term} />
      </caption>
      <tbody>
        {Object.entries(lines).map(([method, pieces]) => (
          <tr key={method}>
            <th scope="row">{method === "exact" ? method : <code>{method}</code>}</th>
            <td>
              {pieces ? pieces[0] : "failed"}
              {pieces?.[1] && (
                <s>
                  <span class="visually-hidden"> then wrong: </span>
                  {pieces[1]}
                </s>
              )}
              {pieces && pieces[2] !== 0 && (
                <>
                  {" "}
                  × 10<sup>{String(pieces[2]).replace("-", "−")}</sup>
                </>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </Scroll>
);

/** @param {DegreesData} props */
export const DigitsByDegree = ({ methods, most, rows }) => (
  <table class="table accuracy">
    <caption>Correct digits in the worst coefficient</caption>
    <thead>
      <tr>
        <th scope="col">Degree</th>
        {methods.map((method) => (
          <th key={method} scope="col" class="text">
            <code>{method}</code>
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ degree, digits }) => (
        <tr key={degree}>
          <th scope="row">{degree}</th>
          {digits.map((count, method) => (
            <td key={method} class="bar" style={{ "--share": count / most }}>
              {count}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
