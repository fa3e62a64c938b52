import { useEffect, useState } from "preact/hooks";
import { link } from "../state/store.ts";
import icon from "../ui/icon.svg";
import "./Header.css";
import { isDark, switchTheme } from "./theme.ts";

const NOTICE_MS = 2500;
const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z";
const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2" + "M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5";

export function Header() {
  const theme = isDark.value ? "Switch to the light theme" : "Switch to the dark theme";
  return (
    <header class="header">
      <img src={icon} alt="" width="34" height="34" />
      <h1>handrank</h1>
      <p>Poker odds, worked out in your browser</p>
      <CopyLink />
      <button class="header-theme" aria-label={theme} title={theme} onClick={switchTheme}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={isDark.value ? SUN : MOON} />
        </svg>
      </button>
    </header>
  );
}

function CopyLink() {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link());
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused. Copy the address instead.");
    }
  };
  return (
    <div class="header-copy">
      <button onClick={() => void copy()}>Copy link</button>
      <span aria-live="polite">{outcome}</span>
    </div>
  );
}
