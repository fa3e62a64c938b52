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
  const complete = (before: string) => completeQuestion(before, words?.offers ?? NO_OFFERS);
  const bad = (["question", "given"] as const).find((name) => problemIn(found, name));
  const box = (name: "question" | "given", label: string, placeholder: string) => (
    <WordBox
      label={label}
      value={spot.value[name]}
      placeholder={placeholder}
      problem={problemIn(found, name)}
      warnings={found.answer?.warnings[name]}
      complete={complete}
      onInput={(text) => change({ [name]: text }, name)}
    />
  );
  const isOnShow = (worked: Worked) => worked.question === question && worked.given === given;
  const ask = (worked?: Worked) => worked && change({ question: worked.question, given: worked.given });
  return (
    <>
      <label class="field ask-worked-list">
        How often…
        <select
          value={words?.worked.findIndex(isOnShow) ?? -1}
          onChange={({ currentTarget }) => ask(words?.worked[Number(currentTarget.value)])}
        >
          <option value={-1} disabled>
            Choose one to start from
          </option>
          {words?.worked.map(({ title }, place) => (
            <option key={title} value={place}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <div class="ask-worked" role="group" aria-label="Worked questions">
        <span class="note">How often…</span>
        {words?.worked.map((worked) => (
          <button
            key={worked.title}
            type="button"
            class="chip"
            aria-pressed={isOnShow(worked)}
            onClick={() => ask(worked)}
          >
            {worked.title}
          </button>
        ))}
      </div>
      {box("question", "Question", "Such as p1: wins")}
      {box("given", "Given that (optional)", "Count only the deals in which…")}
      {question.trim() && (
        <div class="ask-answer">
          <Result
            of={found}
            badField={bad && "question"}
            isUnfinished={bad && complete(spot.value[bad]).offers.length > 0}
          >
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
