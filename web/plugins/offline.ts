/** Writes the service worker, with the list of this build's files. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = resolve(import.meta.dirname, "../src/offline/service-worker.ts");

export function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    async generateBundle(_, bundle) {
      const hash = createHash("sha256");
      for (const file of Object.values(bundle)) hash.update(file.type === "asset" ? file.source : file.code);
      const files = Object.keys(bundle).map((name) => (name === "index.html" ? "./" : name));
      const build = JSON.stringify({ version: hash.digest("hex").slice(0, 10), files });
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: `const BUILD = ${build};\n${code}` });
    },
  };
}
