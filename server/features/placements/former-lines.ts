import { groupBy } from "../../engine/core/group-by.ts";
import { type Line, withInnerLines } from "./lines.ts";
import type { Pairing } from "./pairing.ts";
import { Spares } from "./spares.ts";

/** One room's lines, once each new one has its serial. */
export interface RoomLines {
  readonly key: string;
  readonly isWritten: boolean;
  readonly lines: readonly Line[];
  readonly filed: readonly Line[];
  readonly former: readonly Line[];
}

/** By room, the lines that it has had and now lacks. They are kept so that one which returns makes no second Thing. */
export function formerLines(
  rooms: readonly RoomLines[],
  pairing: Pairing,
  likelyRoom: (line: Line) => string,
): Map<string, Line[]> {
  const spares = new Spares(pairing);
  // A room that looks renamed hands on all that it has had.
  const forebears = groupBy(
    rooms.flatMap(({ isWritten, filed, former }) => (isWritten ? [] : [...filed, ...former])),
    likelyRoom,
  );
  const lacks = rooms
    .filter(({ isWritten }) => isWritten)
    .flatMap(({ key, filed, former, lines }) => {
      const own = [
        ...lacking(filed, lines).map((old) => spares.note(old)),
        ...lacking(former, lines),
      ];
      const inherited = lacking(forebears.get(key) ?? [], [...lines, ...own]);
      return [...own, ...inherited.map((old) => ({ ...old, room: key }))];
    });
  return groupBy(
    lacks.map((old) => spares.follow(old)),
    ({ room }) => room,
  );
}

/** The old lines that a room no longer has. One that has moved is among them, so that moving it back is no guess. */
function lacking(olds: readonly Line[], lines: readonly Line[]): Line[] {
  const kept = new Set(withInnerLines(lines).map(({ serial }) => serial));
  const prune = (some: readonly Line[]): Line[] =>
    some.flatMap((old) =>
      kept.has(old.serial) ? prune(old.inside) : { ...old, inside: prune(old.inside) },
    );
  return prune(olds);
}
