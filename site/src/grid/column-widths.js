import { sum } from "d3-array";
import { ROW_HEIGHT } from "./viewport.js";

const CHARACTER = 8.5;
const PADDING = 18;
/** Counts of characters: the narrowest and the widest column, and the most that a name is given. */
const [SHORTEST, LONGEST, LONGEST_NAME] = [6, 24, 20];

/** @param {number} characters */
const widthOf = (characters) => PADDING + CHARACTER * Math.min(characters, LONGEST);

/**
 * The columns' edges, with room for the row numbers, the names and some sample rows. Long names are
 * cut short if that brings every column into view.
 * @param {import("../document/types.js").Column[]} columns
 * @param {(string[] | number)[]} sample
 * @param {number} digits Of the last row's number.
 * @param {number} room The grid's width.
 */
export function columnEdges(columns, sample, digits, room) {
  const edges = [ROW_HEIGHT + 10 + CHARACTER * digits];
  const forCells = columns.map((_, column) => {
    const lengths = sample.map((row) => (Array.isArray(row) ? row[column].length + 1 : 0));
    return widthOf(Math.max(SHORTEST, ...lengths));
  });
  const moreForNames = columns.map(({ name, unit }, column) => {
    const length = 1.2 * name.length + (unit ? unit.length + 4 : 3);
    return Math.max(0, widthOf(Math.min(length, LONGEST_NAME)) - forCells[column]);
  });
  const spare = room - edges[0] - sum(forCells);
  const share = spare >= 0 && spare < sum(moreForNames) ? spare / sum(moreForNames) : 1;
  forCells.forEach((width, column) => {
    edges.push(edges[column] + Math.floor(width + share * moreForNames[column]));
  });
  return edges;
}
