interface FieldNotesProps {
  id: string;
  problem?: string | null;
  warnings?: string[];
}

/** The problem and the warnings beneath a box, which names `id` as its description. */
export function FieldNotes({ id, problem, warnings = [] }: FieldNotesProps) {
  return (
    <div id={id} aria-live="polite">
      {problem && <p class="problem">{problem}</p>}
      {warnings.map((warning) => (
        <p class="warning" key={warning}>
          {warning}
        </p>
      ))}
    </div>
  );
}
