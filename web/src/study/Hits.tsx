import { Drawing } from "../drawings/Drawing.tsx";
import { change, spot } from "../state/store.ts";
import { Filter } from "./Filter.tsx";
import { Result } from "./Result.tsx";
import { SeatSelects } from "./Seats.tsx";
import { isWhole, useStudy } from "./useStudy.ts";
import type { ViewProps } from "./views.ts";

export function Hits({ reading }: ViewProps) {
  const { table } = spot.value;
  const seats = spot.value.seats.hits ?? { player: 1, against: 0 };
  const { player, against } = seats;
  const keeps = spot.value.filters[player] ?? {};
  const filters = useStudy(reading, { ask: "filters", table });
  const streets = filters.latest ?? [];
  const hero = against !== null && isWhole(reading, against) ? against : null;
  const reached = Object.fromEntries(streets.map(({ name }) => [name, keeps[name] ?? ""]));
  const hits = useStudy<"hits">(reading, filters.working ? null : { ask: "hits", table, player, hero, keeps: reached });
  const badStreet = streets.find(({ name }) => name === hits.problem?.place);
  const makeItTheRange = (left: string) =>
    change({ table: { ...table, players: table.players.with(player, left) }, filters: [] });
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="hits" seats={seats} label="Range" other={{ label: "Hero", nobody: "Nobody" }} />
      </div>
      {hits.answer && against !== hero && (
        <p class="note">A hero needs a whole known hand, so these figures are without one.</p>
      )}
      {streets.map((street) => (
        <Filter
          key={street.name}
          {...street}
          seat={player}
          problem={street === badStreet ? hits.problem?.message : undefined}
        />
      ))}
      {badStreet ? (
        <p class="study-notice">The {badStreet.name} filter needs fixing first.</p>
      ) : (
        <Result of={hits} example="hits">
          {({ breakdown, drawing, left }) => (
            <>
              {breakdown && <Drawing drawing={breakdown} name="breakdown" />}
              {!breakdown && <p class="study-notice">No combo is left.</p>}
              <Drawing drawing={drawing} name="streets" />
              {breakdown && left && (
                <button type="button" onClick={() => makeItTheRange(left)}>
                  Make what is left Player {player + 1}'s range
                </button>
              )}
            </>
          )}
        </Result>
      )}
    </>
  );
}
