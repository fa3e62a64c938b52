/** Light or dark: the system's choice, until the user makes one. */
import { computed, effect, signal } from "@preact/signals";

const KEY = "handrank.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
const chosen = signal(remembered());

export const isDark = computed(() => (chosen.value ? chosen.value === "dark" : systemIsDark.value));

export function switchTheme(): void {
  const theme = isDark.value ? "light" : "dark";
  chosen.value = theme;
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // Without storage, the choice lasts for this visit.
  }
}

function remembered(): string | undefined {
  try {
    return ["light", "dark"].find((theme) => theme === localStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

system.addEventListener("change", () => (systemIsDark.value = system.matches));
effect(() => {
  if (chosen.value) document.documentElement.dataset.theme = chosen.value;
});
