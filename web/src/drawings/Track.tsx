import "./Track.css";

/** One bar, or a pair of them. Each length is from 0 to 1. */
export function Track({ lengths }: { lengths: number[] }) {
  return (
    <span class="track">
      {lengths.map((length, place) => (
        <span key={place} style={{ "--length": `${100 * length}%` }} />
      ))}
    </span>
  );
}
