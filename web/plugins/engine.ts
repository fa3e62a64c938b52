/** Adds Pyodide and the library, compiled, to the build, in a folder named for their contents. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";
import type { EngineFiles } from "../src/engine/messages.ts";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"];

const read = (path: string) => readFileSync(resolve(import.meta.dirname, path));
const ofPyodide = (name: string) => read(`../node_modules/pyodide/${name}`);

export function engine(): Plugin {
  let files: Map<string, Uint8Array>;
  let folder: string;
  return {
    name: "engine",
    apply: "build",
    async config() {
      files = new Map([...RUNTIME.map((name) => [name, ofPyodide(name)] as const), ...(await precompiled())]);
      const hash = createHash("sha256");
      files.forEach((bytes) => hash.update(bytes));
      folder = `engine-${hash.digest("hex").slice(0, 10)}`;
      const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));
      // The page loads none of Pyodide's packages, so it needs no list of them.
      const lock = JSON.stringify({ ...JSON.parse(ofPyodide("pyodide-lock.json").toString()), packages: {} });
      return { define: { ENGINE: JSON.stringify({ folder, sizes, lock } satisfies EngineFiles) } };
    },
    generateBundle() {
      files.forEach((source, name) => this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source }));
    },
  };
}

/**
 * The standard library and handrank, as zips of bytecode, since compiling would be most of the time to start.
 * Each is compressed whole, which is smaller than file by file, and which the browser undoes faster than Python.
 * Their names do not end in .gz, because some hosts would then have the browser undo it twice.
 */
async function precompiled(): Promise<[string, Uint8Array][]> {
  // The seed fixes the order of sets in the bytecode, so that a build can be repeated.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const startedWith = python.runPython("import sys; list(sys.modules)");
  const archives = ["stdlib.bin", "handrank.bin"];
  python.FS.writeFile("stdlib.bin", ofPyodide("python_stdlib.zip"));
  python.FS.writeFile("handrank.bin", read("../../build/browser/handrank.zip"));
  python.FS.writeFile("precompile.py", read("precompile.py"));
  python.pyimport("precompile").precompile(archives, startedWith);
  return archives.map((name) => [name, gzipSync(python.FS.readFile(name), { level: 9 })]);
}
