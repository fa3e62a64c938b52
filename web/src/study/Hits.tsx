import { Drawing } from "../drawings/Drawing.tsx";
import { useAnswer } from "../engine/useAnswer.ts";
import { change, spot } from "../state/store.ts";
import { completeFilter } from "./complete.ts";
import { Filter } from "./Filter.tsx";
import { Notice } from "./Notice.tsx";
import { problemIn, Result } from "./Result.tsx";
import { seatsIn } from "./seats.ts";
import { SeatSelects } from "./SeatSelects.tsx";
import type { ViewProps } from "./views.ts";

export function Hits({ reading }: ViewProps) {
  const { table, filters } = spot.value;
  const seats = seatsIn("hits", reading.latest);
  const { player, against: hero } = seats;
  const own = filters[player] ?? {};
  const streets = useAnswer({ ask: "filters", table, hero }).latest ?? [];
  const hits = useAnswer({ ask: "hits", table, player, hero, filters });
  const badStreet = streets.find(({ name }) => problemIn(hits, name));
  const isUnfinished = badStreet && completeFilter(own[badStreet.name] ?? "", badStreet.offers).offers.length > 0;
  /** A filter settles whose range this view is about. */
  const withFilters = (changed: Record<string, string>) => ({
    filters: table.players.map((_, seat) => (seat === player ? changed : (filters[seat] ?? {}))),
    seats: { ...spot.peek().seats, hits: seats },
  });
  const makeItTheRange = (left: string) =>
    change({ ...withFilters({}), table: { ...table, players: table.players.with(player, left) } });
  return (
    <>
      <div class="study-controls">
        <SeatSelects view="hits" seats={seats} label="Range" other={{ label: "Hero", nobody: "Nobody" }} />
      </div>
      {table.players.length > 2 && <p class="note">To filter another player too, choose them under Range.</p>}
      {streets.map((street) => (
        <Filter
          key={street.name}
          {...street}
          text={own[street.name] ?? ""}
          problem={problemIn(hits, street.name)}
          warnings={hits.answer?.warnings[street.name]}
          onChange={(text, source) => change(withFilters({ ...own, [street.name]: text }), source)}
        />
      ))}
      <Result of={hits} example="hits" badField={badStreet && `${badStreet.name} filter`} isUnfinished={isUnfinished}>
        {({ breakdown, drawing, left }) => (
          <>
            <Drawing drawing={drawing} name="streets" />
            {breakdown ? <Drawing drawing={breakdown} name="breakdown" /> : <Notice>No combo is left.</Notice>}
            {left && (
              <button type="button" onClick={() => makeItTheRange(left)}>
                Make what is left Player {player + 1}'s range
              </button>
            )}
          </>
        )}
      </Result>
    </>
  );
}
