import type { TableReading } from "./protocol.ts";

/** Whether every field of the table could be read. */
export function hasNoProblems({ players, board, boards, dead }: TableReading): boolean {
  return [...players, board, ...boards, dead].every((field) => !field.problem);
}
