import { likenessOf } from "../../engine/kinds/create.ts";
import { type Placement, type PlacementSpec, placementOf } from "../../engine/kinds/specs.ts";
import type { Path } from "../../engine/schema/conform.ts";

/** A room or a placement. */
export type Holder = { readonly contents?: readonly PlacementSpec[] };

/** One Thing of a room's `contents`, while it is being worked out which that is. */
export interface Line {
  /** The key of the room's definition. */
  readonly room: string;
  readonly path: Path;
  /** Without its count, its serial and its contents. */
  readonly placement: Placement;
  readonly holder: Line | undefined;
  inside: readonly Line[];
  serial: string | undefined;
  /** For one that a lower `count` has left over, the serial of one that stayed. */
  twin?: string;
}

type Stored = Placement & Pick<Line, "twin">;

export function linesOf(room: string, { contents = [] }: Holder = {}, holder?: Line): Line[] {
  return contents.map(placementOf).flatMap((written, index) => {
    const { count = 1, serial, twin, contents: _inside, ...placement }: Stored = written;
    const path = [...(holder?.path ?? []), "contents", index];
    return Array.from({ length: count }, () => {
      const line: Line = { room, path, placement, holder, serial, twin, inside: [] };
      line.inside = linesOf(room, written, line);
      return line;
    });
  });
}

/** Each line, before those that are inside it. */
export function withInnerLines(lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => [line, ...withInnerLines(line.inside)]);
}

/** The form that is stored: one placement with a serial for each Thing. */
export function holderOf(lines: readonly Line[]): Holder {
  const contents = lines.map(({ placement, serial, twin, inside }) => ({
    ...placement,
    serial,
    ...(twin !== undefined && { twin }),
    ...holderOf(inside),
  }));
  return contents.length > 0 ? { contents } : {};
}

/** One placement for each Thing, without serials. */
export function bare({ contents = [] }: Holder = {}): Placement[] {
  return contents
    .map(placementOf)
    .flatMap(({ count = 1, serial: _serial, ...placement }): Placement[] =>
      Array(count).fill({ ...placement, contents: bare(placement) }),
    );
}

const likenesses = new WeakMap<Placement, string>();

/** The same for lines that say the same of their own Thing, whatever their ids. */
export function likenessOfLine({ placement }: Line): string {
  const { id: _id, ...fields } = placement;
  const likeness = likenesses.get(placement) ?? likenessOf(placement.kind, fields);
  likenesses.set(placement, likeness);
  return likeness;
}
