import { defineConfig } from "vite";
import { engine } from "./plugins/engine.ts";
import { offline } from "./plugins/offline.ts";

export default defineConfig({
  base: "./", // so that the folder works under any path
  plugins: [engine(), offline()],
  worker: { format: "es" },
  build: { target: "es2022" },
});
