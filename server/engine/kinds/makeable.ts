import type { Thing } from "../core/thing.ts";
import { libraryOf } from "./current-library.ts";

/** Throws unless a kind can be made, for code that names it now and makes it later. */
export function requireMakeable(maker: Thing, kind: string): void {
  const library = libraryOf(maker.world);
  const kinds = library.catalog.ofType("kind");
  if (kinds.get(kind)?.abstract)
    throw new Error(
      `The kind "${kind}" is abstract, so none can be made. Name one that inherits from it.`,
    );
  const { faults } = library.resolve(kind);
  if (faults.length === 0) return;
  const near = [maker.kind, maker.origin, maker.area?.origin].map(
    (key) => `${key?.split("/")[0]}/${kind}`,
  );
  const meant = kinds.has(kind) ? undefined : near.find((id) => kinds.has(id));
  throw new Error([...faults, ...(meant ? [`Did you mean "${meant}"?`] : [])].join(" "));
}
