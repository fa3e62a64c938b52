import { Drawing } from "../drawings/Drawing.tsx";
import type { QuestionOffers, Worked } from "../engine/protocol.ts";
import { type Asked, useAnswer } from "../engine/useAnswer.ts";
import { change, spot } from "../state/store.ts";
import { completeQuestion } from "./complete.ts";
import { problemIn, Result } from "./Result.tsx";
import { WordBox } from "./WordBox.tsx";
import "./Ask.css";

const NO_OFFERS: QuestionOffers = { who: [], player: [], board: [] };

export function Ask() {
  const { table, question, given } = spot.value;
  const words = useAnswer({ ask: "askWords", table }).latest;
  const found = useChance();
  const box = (name: "question" | "given", label: string, placeholder: string) => (
    <WordBox
      label={label}
      value={spot.value[name]}
      placeholder={placeholder}
      problem={problemIn(found, name)}
      warnings={found.answer?.warnings[name]}
      complete={(before) => completeQuestion(before, words?.offers ?? NO_OFFERS)}
      onInput={(text) => change({ [name]: text }, name)}
    />
  );
  const isOnShow = (worked: Worked) => worked.question === question && worked.given === given;
  return (
    <>
      <div class="ask-worked" role="group" aria-label="Worked questions">
        <span class="note">How often…</span>
        {words?.worked.map((worked) => (
          <button
            key={worked.title}
            type="button"
            class="chip"
            aria-pressed={isOnShow(worked)}
            onClick={() => change({ question: worked.question, given: worked.given })}
          >
            {worked.title}
          </button>
        ))}
      </div>
      {box("question", "Question", "Such as p1: wins")}
      {box("given", "Given that (optional)", "Count only the deals in which…")}
      {question.trim() && (
        <div class="ask-answer">
          <Result of={found} badField={(problemIn(found, "question") ?? problemIn(found, "given")) && "question"}>
            {({ drawing }) => <Drawing drawing={drawing} name="chance" />}
          </Result>
        </div>
      )}
    </>
  );
}

/** The answer to the question. If it has to be sampled, a small sample stands in until the whole one is done. */
function useChance(): Asked<"chance"> {
  const { table, question, given } = spot.value;
  const asking = { ask: "chance", table, question, given } as const;
  const rough = useAnswer<"chance">(question.trim() ? { ...asking, rough: true } : null);
  // What is given may be too rare for the small sample to see.
  const goesOn = rough.answer ? !rough.answer.isExact : !!rough.problem && !rough.problem.place;
  const whole = useAnswer<"chance">(goesOn ? { ...asking, rough: false } : null);
  return goesOn ? { ...whole, answer: whole.working ? rough.answer : whole.answer } : rough;
}
