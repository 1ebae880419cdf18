/** The page uses nothing that the oldest supported browsers lack, unless it can do without. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";

const require = createRequire(import.meta.url);
const features = require("@mdn/browser-compat-data");
const OLDEST = require("../oldest-browsers.json");
const SITE = fileURLToPath(new URL("..", import.meta.url));

/** Each feature that is used though it is too new, and what happens without it. */
const OPTIONAL = {
  "HTMLElement.showPopover": "A menu is placed above the page by z-index.",
  "Navigator.userActivation":
    "It is read with ?., and the browser decides whether to ask on leaving.",
  "UserActivation.hasBeenActive": "The same.",
  TouchEvent: "It is only a type, of events that come only from a touch screen.",
  "-webkit-tap-highlight-color": "Nothing is highlighted anyway.",
  "@page": "The handout has the browser's margins.",
  "break-after": "A printed heading may end a page.",
  "contain-intrinsic-size": "As for content-visibility.",
  "content-visibility": "Steps out of view are laid out too.",
  "font-family: math": "It is only a fallback for the page's own font.",
  "forced-color-adjust": "Safari, which lacks it, never forces colours.",
  "forced-color-adjust: none": "The same.",
  "math-style": "Fractions in a matrix are set smaller.",
  "overflow-anchor": "There is no scroll anchoring to turn off.",
  "print-color-adjust": "Backgrounds may not be printed.",
  "scrollbar-width": "The grid's scroll bars have the usual width.",
  "text-size-adjust": "Only phones enlarge text, and they take the prefixed name.",
};

/** A version such as "≤37" as a number, and NaN for one that has not come. */
const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Whether any of the oldest browsers lacks a feature. A prefix will do, as esbuild adds those. */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, alternative_name }) =>
          !flags &&
          !alternative_name &&
          version(version_added) <= version(oldest) &&
          !(version(version_removed) <= version(oldest)),
      );
  return Boolean(support) && !Object.entries(OLDEST).every(has);
}

const sources = (pattern) =>
  ["src", "public"].flatMap((folder) =>
    readdirSync(path.join(SITE, folder), { recursive: true })
      .filter((file) => pattern.test(file))
      .map((file) => path.join(SITE, folder, file)),
  );

/** MDN files a mixin's members under the interfaces that include it. */
const MIXINS = {
  ARIAMixin: "Element",
  Body: "Response",
  GlobalEventHandlers: "HTMLElement",
  HTMLOrSVGElement: "HTMLElement",
  ParentNode: "Element",
  ReadonlyArray: "Array",
  ReadonlyMap: "Map",
  ReadonlySet: "Set",
  Uint8Array: "TypedArray",
  WindowOrWorkerGlobalScope: "Window",
};

/** The name and MDN's entry for what TypeScript's own library declares at a node. */
function builtIn(declaration) {
  const { api, javascript } = features;
  const name = declaration.name?.text;
  const parent = declaration.parent.name ?? declaration.parent.parent?.name;
  if (!parent?.text) return [name, api[name] ?? javascript.builtins[name] ?? api.Window[name]];
  const owner = parent.text.replace(/Constructor$/, "");
  // The static members of a DOM class are declared in a type without a name.
  const suffix = declaration.parent.name ? "" : "_static";
  const entry = [owner, MIXINS[owner]]
    .map((each) => api[each] ?? javascript.builtins[each])
    .map((members) => members?.[name + suffix])
    .find(Boolean);
  return [`${owner}.${name}`, entry];
}

function identifiers(node, found = []) {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void identifiers(child, found));
  return found;
}

/** Each built-in that the scripts use, as the type checker resolves it. */
function scriptFeatures() {
  const compiler = new API({ cwd: SITE });
  const snapshot = compiler.createSnapshot({ openProjects: [path.join(SITE, "tsconfig.json")] });
  const [{ program, checker }] = snapshot.getProjects();
  const nodes = sources(/\.jsx?$/).flatMap((file) => identifiers(program.getSourceFile(file)));
  const found = [...new Set(checker.getSymbolAtLocation(nodes))]
    .flatMap((symbol) => symbol?.declarations ?? [])
    .filter((declaration) => /\/lib\.[\w.]+\.d\.ts$/.test(declaration.path))
    .map((declaration) => builtIn(declaration.resolve()));
  compiler.close();
  return found;
}

/** Each property, keyword, function, selector and at-rule of a stylesheet. */
function styleFeatures(stylesheet) {
  const { properties, selectors, types, "at-rules": rules } = features.css;
  const text = stylesheet.replace(/\/\*.*?\*\//gs, "");
  const each = (pattern, describe) => [...text.matchAll(pattern)].flatMap(describe);
  return [
    ...each(/(?<=[{;}]\s*)([a-z-]+): ([^;{}]+);/g, ([, name, value]) => [
      [name, properties[name]],
      ...value.split(/[\s,]+/).map((word) => [`${name}: ${word}`, properties[name]?.[word]]),
    ]),
    ...each(/(?<![:\w-])([a-z-]+)\(/g, ([, name]) => [
      [`${name}()`, types[name] ?? types.color[name]],
    ]),
    ...each(/:([a-z-]+)/g, ([, name]) => [[`:${name}`, selectors[name]]]),
    ...each(/@([a-z-]+) /g, ([, name]) => [[`@${name}`, rules[name]]]),
    ...each(/\d([a-z]+)\b/g, ([, unit]) => [[unit, types.length[unit]]]),
  ];
}

const tooNew = (used) => [
  ...new Set(used.filter(([, entry]) => isTooNew(entry)).map(([name]) => name)),
];

test("the check knows a new feature from an old one", () => {
  const used = styleFeatures(
    "a:has(b):hover { color: light-dark(red, blue); text-wrap: balance; }",
  );
  assert.deepEqual(tooNew(used).sort(), [
    ":has",
    "light-dark()",
    "text-wrap",
    "text-wrap: balance",
  ]);
});

test("each feature that is too new is optional", () => {
  const read = (file) => readFileSync(file, "utf8");
  const selectors = sources(/\.jsx?$/).flatMap(
    (file) => read(file).match(/(?<=(?:querySelector(?:All)?|closest|matches)\().*/g) ?? [],
  );
  const used = [
    ...scriptFeatures(),
    ...sources(/\.css$/)
      .map(read)
      .flatMap(styleFeatures),
    ...selectors.flatMap(styleFeatures).filter(([name]) => name.startsWith(":")),
  ];
  const isOptional = (name) => name in OPTIONAL || name.split(": ")[0] in OPTIONAL;
  assert.ok(tooNew(used).includes("HTMLElement.showPopover"), "The scripts were not resolved.");
  assert.deepEqual(
    tooNew(used).filter((name) => !isOptional(name)),
    [],
  );
});
