import { Calculator } from "./calculator/Calculator.tsx";
import { useAnswer } from "./engine/useAnswer.ts";
import { RangeEditor } from "./ranges/RangeEditor.tsx";
import { VIEWS } from "./state/spot.ts";
import { change, spot } from "./state/store.ts";
import { Study } from "./study/Study.tsx";

export function App() {
  const { view, table } = spot.value;
  const reading = useAnswer({ ask: "table", table });
  return (
    <main>
      <h1>handrank</h1>
      <Calculator />
      <nav>{VIEWS.map((name) => <button onClick={() => change({ view: name })}>{name}</button>)}</nav>
      <section class="panel" id="view">
        {view === "range" ? <RangeEditor /> : view !== "equity" && <Study view={view} reading={reading} />}
      </section>
    </main>
  );
}
