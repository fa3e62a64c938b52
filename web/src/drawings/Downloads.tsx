import { useState } from "preact/hooks";
import { save } from "../ui/save.ts";
import { asPng } from "./png.ts";
import "./Downloads.css";

/** Buttons that save a picture from the library as `name`. */
export function Downloads({ svg, name }: { svg: string; name: string }) {
  const [failed, setFailed] = useState<string>();
  const picture = () => new Blob([svg], { type: "image/svg+xml" });
  const saveSvg = () => save(picture(), `${name}.svg`);
  const savePng = () =>
    asPng(picture()).then(
      (png) => save(png, `${name}.png`),
      () => setFailed(svg),
    );
  return (
    <div class="downloads">
      <button type="button" aria-label="Download SVG" onClick={saveSvg}>
        <Arrow />
        SVG
      </button>
      <button type="button" aria-label="Download PNG" onClick={() => void savePng()}>
        <Arrow />
        PNG
      </button>
      {failed === svg && (
        <p class="problem" role="alert">
          This browser could not make the PNG. Try SVG.
        </p>
      )}
    </div>
  );
}

function Arrow() {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d="M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10" />
    </svg>
  );
}
