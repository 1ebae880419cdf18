/** `any` would hide a renamed key from the type checker. Biome does not look into JSDoc for it. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const SOURCE = new URL("../src/", import.meta.url);
/** They handle Pyodide's untyped objects, and pass messages on only as text. */
const EXEMPT = ["runtime/boot.js", "runtime/worker.js"];
const ANY = /[{<([,|&:>]\s*any\s*[}>)[\],|&;]|\{\*\}/;

test("the pattern finds any in a type, and not in a sentence", () => {
  const types = ["{any}", "{any[]}", "{Promise<any>}", "{{a: any}}", "{() => any}", "{*}"];
  for (const type of types) assert.match(`@type ${type}`, ANY);
  assert.doesNotMatch("Its weight, if the model has any, or any other.", ANY);
});

test("no type in the page is any", () => {
  const found = readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.(jsx?|ts)$/.test(file) && !EXEMPT.includes(file))
    .flatMap((file) =>
      readFileSync(new URL(file, SOURCE), "utf8")
        .split("\n")
        .filter((line) => ANY.test(line))
        .map((line) => `${file}: ${line}`),
    );
  assert.deepEqual(found, []);
});
