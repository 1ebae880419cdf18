// Values that the build writes into the code.

/** A file of `assets/`. Packs are gzip-compressed. */
interface Download {
  file: string;
  bytes: number;
}

interface Runtime {
  platform: import("pyodide").LockfileInfo;
  wasm: Download;
  packs: Record<string, Download>;
  /** For each pack that is not loaded at the start, its modules' names, joined by spaces. */
  onDemand: Record<string, string>;
  /** The wheel that micropip installs when a module is missing. */
  wheels: Record<string, string>;
}

interface Example {
  document: import("../document/types.js").Document;
  credit: string | null;
  reply: import("../document/calls.js").Reply;
}

declare const RUNTIME: Runtime;
declare const WORKER_FILE: string;
declare const EXAMPLES: {
  menu: { name: string; label: string; group: string }[];
  files: Record<string, string>;
  start: Example;
};

declare module "*.css";
declare module "*.woff2" {
  const url: string;
  export default url;
}
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
