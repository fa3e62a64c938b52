/** Adds Pyodide and the packed library to the build, in a folder named for their contents. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";

const PYODIDE = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const SOURCES = [...PYODIDE.map((name) => `node_modules/pyodide/${name}`), "../build/browser/handrank.zip"];

export function engine(): Plugin {
  const files = new Map(
    SOURCES.map((path) => [basename(path), readFileSync(resolve(import.meta.dirname, "..", path))]),
  );
  const hash = createHash("sha256");
  files.forEach((bytes) => hash.update(bytes));
  const folder = `engine-${hash.digest("hex").slice(0, 10)}`;
  const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));
  return {
    name: "engine",
    config: () => ({ define: { ENGINE: JSON.stringify({ folder, sizes }) } }),
    generateBundle() {
      files.forEach((source, name) => this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source }));
    },
  };
}
