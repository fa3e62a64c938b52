import { signal } from "@preact/signals";
import { ask } from "./engine.ts";
import type { Setup } from "./protocol.ts";

/** What the library offers. Null until the engine has loaded. */
export const setup = signal<Setup | null>(null);

void ask({ ask: "setup" }).then(({ answer }) => (setup.value = answer ?? null));
