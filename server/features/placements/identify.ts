import equal from "fast-deep-equal";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { candidatesFor, localName } from "../../engine/compiler/references.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { formerLines } from "./former-lines.ts";
import { bare, type Holder, holderOf, type Line, linesOf, withInnerLines } from "./lines.ts";
import { type Pair, Pairing } from "./pairing.ts";
import { type KindFacts, STRONG_SIGNS, sameFileKind, sureSign, weakSigns } from "./signs.ts";
import { twinsOf } from "./spares.ts";

/** A room's `contents`, as the files now give them and as they have been. */
export interface RoomVersions {
  readonly key: string;
  /** Absent if the files have lost the room, or if its list has not changed. */
  readonly written?: Holder;
  /** As the files last gave it. */
  readonly filed?: Holder;
  /** With builders' changes, which an export brings into the files. */
  readonly built?: Holder;
  /** The placements that its file once had. */
  readonly former?: Holder;
}

export type Move = Pick<Pair, "old" | "line">;

export interface Identities {
  /** By room, what was written, with a serial for each Thing. */
  readonly contents: ReadonlyMap<string, Holder>;
  /** By room, the placements that its file has had and now lacks. */
  readonly former: ReadonlyMap<string, Holder>;
  readonly pairs: readonly Pair[];
  /** The lines that the files now have in another room or holder. */
  readonly moves: readonly Move[];
  /** The `id` with which a line would say that it is this old one. */
  idToClaim(old: Line): string;
}

export interface Context {
  /** The serials of the lists that have not changed. */
  readonly inUse: Iterable<string>;
  /** The removals and additions that look like renames. */
  readonly lookAlikes: Renames;
  /** The full key of a line's kind, and the name that this gives its Things. */
  kindOf(line: Line): KindFacts;
  newSerial(): string;
}

/** Works out which of the old placements each new line is. What fits none gets a new serial. */
export function identify(versions: readonly RoomVersions[], context: Context): Identities {
  const { lookAlikes, inUse } = context;
  const rooms = versions.map(({ key, written, filed, built, former }) => ({
    key,
    isWritten: written !== undefined,
    isExport: built !== undefined && equal(bare(written), bare(built)),
    lines: withoutSerials(linesOf(key, written)),
    filed: linesOf(key, filed),
    built: linesOf(key, built),
    former: linesOf(key, former),
  }));
  const all = (pick: (room: (typeof rooms)[number]) => Line[]): Line[] =>
    withInnerLines(rooms.flatMap(pick));
  const [lines, filed] = [all((room) => room.lines), all((room) => room.filed)];
  const former = all((room) => room.former);
  const olds = [...filed, ...all((room) => room.built), ...former];
  const idToClaim = claimsOf(olds);
  const likelyRoom = ({ room }: Line): string => renamedKey(lookAlikes, room);
  const likelyArea = (line: Line): string | undefined => parseKey(likelyRoom(line)).area;
  const pairing = new Pairing(inUse);

  // An export keeps builders' serials, however many look-alikes the files had.
  for (const room of rooms) if (room.isExport) pairing.pair(room.built, room.lines, STRONG_SIGNS);
  pairing.pairInsides(STRONG_SIGNS);
  pairing.pair(olds, lines, [
    sureSign((line) => line.placement.id && `${likelyArea(line)} ${line.placement.id}`),
    sureSign((line, isOld) => (isOld ? idToClaim(line) : line.placement.id)),
  ]);
  for (const room of rooms) pairing.pair(room.filed, room.lines, STRONG_SIGNS);
  for (const room of rooms) pairing.pair(room.built, room.lines, STRONG_SIGNS);
  pairing.pairInsides(STRONG_SIGNS);
  for (const room of rooms) {
    const earlier = withInnerLines([...room.filed, ...room.built, ...room.former]);
    pairing.pair(earlier, withInnerLines(room.lines), STRONG_SIGNS);
  }
  // A line that has left one room as its twin came to another has moved. That must not make a second crown.
  const pairAcross = (earlier: readonly Line[], placeOf: (line: Line) => unknown): void => {
    const left = groupBy(earlier, placeOf);
    for (const [place, came] of groupBy(lines, placeOf))
      pairing.pair(left.get(place) ?? [], came, STRONG_SIGNS, ["filled"]);
  };
  pairAcross(filed, likelyRoom);
  pairAcross(filed, likelyArea);
  pairing.pair(filed, lines, [sameFileKind(context.kindOf)], ["filled"]);
  const weak = weakSigns((old) => likelyKindOf(old, lookAlikes), context.kindOf);
  const filedIn = groupBy(
    rooms.flatMap((room) => room.filed),
    likelyRoom,
  );
  for (const room of rooms) pairing.pair(filedIn.get(room.key) ?? [], room.lines, weak);
  pairing.pairInsides(weak);
  // It may have been cut in one save, and pasted in a later one.
  pairAcross(former, likelyArea);

  for (const line of lines) line.serial ??= context.newSerial();
  const written = rooms.filter(({ isWritten }) => isWritten);
  const leftIn = formerLines(rooms, pairing, likelyRoom);
  return {
    contents: new Map(written.map((room) => [room.key, holderOf(room.lines)])),
    former: new Map(written.map((room) => [room.key, holderOf(leftIn.get(room.key) ?? [])])),
    pairs: pairing.pairs,
    moves: movesAmong(pairing.pairs, filed, new Set(former)),
    idToClaim,
  };
}

/** A line that is back in a former place has come from where the files last had it. */
function movesAmong(
  pairs: readonly Pair[],
  filed: readonly Line[],
  former: ReadonlySet<Line>,
): Move[] {
  const lastFiled = new Map(filed.map((line) => [line.serial, line]));
  return pairs
    .map(({ old, line }) => ({ old: (former.has(old) && lastFiled.get(old.serial)) || old, line }))
    .filter(
      ({ old, line }) => old.room !== line.room || old.holder?.serial !== line.holder?.serial,
    );
}

/** Only the server gives serials, whatever a file may say. */
function withoutSerials(lines: Line[]): Line[] {
  for (const line of withInnerLines(lines)) [line.serial, line.twin] = [undefined, undefined];
  return lines;
}

/** The lines that one `count` made are all claimed by the serial of the first. */
function claimsOf(olds: readonly Line[]): (old: Line) => string {
  const firsts = new Map(olds.toReversed().map((old) => [twinsOf(old), old.serial]));
  return (old) => `was-${firsts.get(twinsOf(old))}`;
}

function likelyKindOf({ room, placement: { kind } }: Line, lookAlikes: Renames): string {
  const [id] = candidatesFor(room, kind);
  const likely = parseKey(renamedKey(lookAlikes, `kind:${id}`)).id;
  return likely === id ? kind : localName(renamedKey(lookAlikes, room), likely);
}
