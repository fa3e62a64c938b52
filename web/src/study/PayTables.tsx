import type { PayTableName } from "../engine/protocol.ts";

export function PayTables({ tables = [] }: { tables?: PayTableName[] }) {
  return tables.map(({ name, title }) => (
    <option key={name} value={name}>
      {title}
    </option>
  ));
}
