import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { unpackDocument } from "../src/document/packing.js";
import { parseDocument } from "../src/document/validation.js";
import { LARGE_TABLE, small } from "./documents.js";

const parse = (parts) => parseDocument(JSON.stringify(small(parts))).parts;
const fixture = (name) =>
  readFileSync(new URL(`../../tests/e2e/format-1/${name}`, import.meta.url), "utf8");
const packed = (text) => `1.${deflateSync(text).toString("base64url")}`;

test("a sound document passes unchanged", () => {
  assert.deepEqual(parse(), small());
  assert.deepEqual(parse({ table: LARGE_TABLE }).table, LARGE_TABLE);
});

test("a number in a cell becomes text, and missing parts get their defaults", () => {
  const table = { columns: [{ name: "x" }], rows: [[1.5]] };
  const { parts } = parseDocument(JSON.stringify({ format: 1, table }));
  assert.deepEqual([parts.table.rows, parts.level, parts.excluded], [[["1.5"]], 0.95, []]);
});

for (const [what, parts, message] of [
  ["a short row", { table: { ...small().table, rows: [["1"]] } }, /“table”/],
  ["a run without a source", { table: { ...LARGE_TABLE, source: undefined } }, /“table”/],
  ["a negative row number", { excluded: [1, -1] }, /“excluded.1”/],
  ["a long title", { title: "t".repeat(301) }, /“title”/],
  ["a later format", { format: 2 }, /newer version/],
  ["no format", { format: undefined }, /not a Normal Equations document/],
]) {
  test(`a document with ${what} is refused`, () => assert.throws(() => parse(parts), message));
}

test("a format 1 link unpacks to its document", async () => {
  const { parts } = await unpackDocument(fixture("link.txt").trim().replace("#doc=", ""));
  assert.deepEqual(parts, JSON.parse(fixture("document.json")));
});

test("a link that is cut off, too new or too large is refused", async () => {
  const whole = packed(JSON.stringify(small()));
  assert.deepEqual((await unpackDocument(whole)).parts, small());
  await assert.rejects(unpackDocument(whole.slice(0, -8)), /cut off or damaged/);
  await assert.rejects(unpackDocument(`2${whole.slice(1)}`), /newer version/);
  await assert.rejects(unpackDocument(packed(" ".repeat(4_000_001))), /more than 4 MB/);
});
