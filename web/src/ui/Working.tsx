/** A thin bar while an answer is on its way. It keeps its place when there is none, so that nothing jumps. */
export function Working({ working, progress }: { working: boolean; progress?: number }) {
  if (!working) return <div class="working" />;
  return (
    <div class="working" role="progressbar" aria-label="Working" aria-valuenow={progress && Math.round(100 * progress)}>
      <div class={progress === undefined ? "unmeasured" : undefined} style={{ width: `${100 * (progress ?? 0.3)}%` }} />
    </div>
  );
}
