import { Cell } from "./cell.ts";
import { defineService } from "./service.ts";
import type { ThingRow } from "./store.ts";
import type { Template } from "./template.ts";

/** How often the names in stored data have changed. Each row notes the epoch that it was written in. */
export const Epoch = defineService(({ journal }) => new Cell(journal, 0));

/** What a stored row means, which only the world's definitions can say. */
export interface RowReader {
  /** The row in the names of the present epoch, without its note of one. */
  translate(row: ThingRow): ThingRow;
  /** Is replaced whenever a row may come to mean something else. */
  readonly edition: object;
  /** Loads the definitions of some translated rows together, so that the turn does not run again for each. */
  needDefinitions(rows: readonly ThingRow[]): void;
  /** Takes a translated row. */
  templateOf(row: ThingRow): Template;
}

export const RowReader = defineService<RowReader>(() => {
  throw new Error("This world has no definitions to read its rows by.");
});
