/** The cells of rows, including those of a large source, which are fetched a block at a time. */

import { fromSource, sliceRows } from "../document/rows.js";
import { createState } from "./signals.js";
import { callWithSource } from "./sources.js";

/** @import {Table} from "../document/types.js" */

const BLOCK = 100;
const KEPT_BLOCKS = 40;

const [blocks, setBlocks] = createState(/** @type {Map<string, string[][]>} */ (new Map()));

/**
 * @param {Table} table
 * @param {number} index In the source.
 */
const blockKey = (table, index) => `${table.source}:${Math.floor(index / BLOCK)}`;

/**
 * Each row from `first` to `last`: its cells, or its index in the source if not yet fetched.
 * @param {Table} table
 * @param {number} first
 * @param {number} last
 * @returns {(string[] | number)[]}
 */
export function loadedRows(table, first, last) {
  return sliceRows(table, first - 1, last).flatMap((entry) => {
    if (Array.isArray(entry)) return [entry];
    return Array.from({ length: entry.to - entry.from }, (_, offset) => {
      const index = entry.from + offset;
      const cells = blocks.value.get(blockKey(table, index))?.[index % BLOCK];
      return cells ? fromSource(table, cells) : index;
    });
  });
}

/**
 * @param {Table} table
 * @param {number} from
 * @param {number} to
 * @returns {Promise<string[][]>}
 */
async function fetchRows({ source = "" }, from, to) {
  const answer = await callWithSource("rows", { source, from, to });
  if (answer.error) throw new Error(answer.error.cause);
  return answer.rows;
}

let fetching = false;

/**
 * Fetch the block round a row, unless one is on its way: its arrival redraws the grid, which
 * then asks for whatever it lacks by that time. So fast scrolling builds no queue.
 * @param {Table} table
 * @param {number} index
 */
export async function fetchBlock(table, index) {
  const key = blockKey(table, index);
  if (fetching || blocks.peek().has(key)) return;
  fetching = true;
  const from = index - (index % BLOCK);
  // The fit reports a lost worker or file, and the grid asks again when that is mended.
  const rows = await fetchRows(table, from, from + BLOCK).catch(() => null);
  fetching = false;
  if (rows) setBlocks(new Map([...blocks.peek()].slice(-KEPT_BLOCKS)).set(key, rows));
}

/**
 * The cells of the rows from `first` to `last`, wherever they are.
 * @param {Table} table
 * @param {number} first
 * @param {number} last
 */
export async function readRows(table, first, last) {
  const parts = sliceRows(table, first - 1, last).map(async (entry) => {
    if (Array.isArray(entry)) return [entry];
    return (await fetchRows(table, entry.from, entry.to)).map((cells) => fromSource(table, cells));
  });
  return (await Promise.all(parts)).flat();
}
