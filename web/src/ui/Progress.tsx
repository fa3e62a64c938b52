/** Says what is being done, and how much of it is, once that is known. */
export function Progress({ doing, progress }: { doing: string; progress?: number }) {
  return <>{progress === undefined ? `${doing}…` : `${doing}: ${Math.floor(100 * progress)}%`}</>;
}
