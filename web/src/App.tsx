import "./App.css";
import { Calculator } from "./calculator/Calculator.tsx";
import { hasNoProblems } from "./engine/reading.ts";
import { useAnswer } from "./engine/useAnswer.ts";
import { useEquity } from "./engine/useEquity.ts";
import { Hands } from "./hands/Hands.tsx";
import { RangeEditor } from "./ranges/RangeEditor.tsx";
import { Glance } from "./result/Glance.tsx";
import { Result } from "./result/Result.tsx";
import { EngineStatus } from "./shell/EngineStatus.tsx";
import { Header } from "./shell/Header.tsx";
import { Tabs } from "./shell/Tabs.tsx";
import { linkProblem, spot } from "./state/store.ts";
import { Study } from "./study/Study.tsx";

export function App() {
  const { view, table } = spot.value;
  const reading = useAnswer({ ask: "table", table });
  const asked = useEquity(reading.answer && hasNoProblems(reading.answer) ? table : null);
  const equity = { ...asked, working: asked.working || reading.working };
  return (
    <div class="app">
      <Header />
      <main>
        <EngineStatus />
        {linkProblem.value && (
          <p class="app-notice app-alert" role="alert">
            {linkProblem.value}
          </p>
        )}
        {/* Hands shows other tables, whose figures the calculator's would be taken for. */}
        {view !== "hands" && <Glance equity={equity} />}
        <div class="app-columns">
          <Calculator reading={reading} equity={equity} />
          <Tabs views={reading.latest?.views}>
            {view === "equity" ? (
              <Result equity={equity} reading={reading.answer} />
            ) : view === "range" ? (
              <RangeEditor reading={reading.answer} />
            ) : view === "hands" ? (
              <Hands />
            ) : (
              <Study view={view} reading={reading} />
            )}
          </Tabs>
        </div>
      </main>
    </div>
  );
}
