export function RangeEditor() {
  return <p />;
}
