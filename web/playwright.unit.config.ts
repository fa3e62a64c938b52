import { defineConfig } from "@playwright/test";

/** The tests that need no browser and no build. */
export default defineConfig({ testDir: "tests/unit", workers: 1, forbidOnly: true, reporter: "list" });
