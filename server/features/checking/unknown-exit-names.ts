import { isDirection, type Way } from "hearthwild/protocol";
import type { Binding } from "../../engine/chains/binding.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import { placementOf, type ThingOptions } from "../../engine/kinds/specs.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { didYouMean, nearest } from "../../engine/text/suggest.ts";
import { type RoomGraph, waysOutOf } from "../blueprint/exit-plans.ts";
import { exitSpecOf, type RoomSpec } from "../blueprint/specs.ts";
import { backOf } from "../space/exit.ts";

/** A place where a binding names an exit. */
interface Mention {
  readonly name: Way;
  readonly path: Path;
  /** The trigger that the name is compared in. Someone who is `arriving` took another room's exit. */
  readonly on: string;
}

/** Bindings written in a room that name an exit which it lacks. Only warnings, so that the exit can still be removed. */
export function unknownExitNames(graph: RoomGraph, id: string): Problem[] {
  const room = graph.room(id) ?? {};
  const review = ({ name, path, on }: Mention, mayMove: boolean): Problem[] => {
    const known = waysMet(graph, id, on);
    if (known.includes(name) || (mayMove && !nearest(name, known))) return [];
    const fault = `No exit "${name}" leads ${on === "arriving" ? "into" : "out of"} this room.`;
    const message = known.length > 0 ? `${fault} ${didYouMean(name, known)}` : fault;
    return [{ definition: `room:${id}`, path, isWarning: true, message }];
  };
  return [
    ...mentionsInStructure(room).flatMap((mention) => review(mention, false)),
    ...mentionsInContents(room, []).flatMap((mention) => review(mention, true)),
  ];
}

function waysMet(graph: RoomGraph, id: string, on: string): Way[] {
  const own = [...waysOutOf(graph, id, [])];
  const out = own.map(([way]) => way);
  if (on === "leaving") return out;
  const inward = [
    ...own.flatMap(([direction, { spec }]) =>
      spec.oneWay ? [] : (backOf({ direction, back: spec.back }) ?? []),
    ),
    ...graph
      .roomsLeadingTo(id)
      .flatMap((source) => [...waysOutOf(graph, source, [])])
      .flatMap(([way, { spec }]) => (spec.to === id ? [way] : [])),
  ];
  return [...new Set(on === "arriving" ? inward : [...out, ...inward])];
}

/** Doors are left out, since each stands in two rooms. */
function mentionsInStructure(room: RoomSpec): Mention[] {
  return [
    ...mentionsIn(room, []),
    ...Object.entries(room.exits ?? {}).flatMap(([written, exit]) =>
      mentionsIn(exitSpecOf(exit), ["exits", written]),
    ),
  ];
}

function mentionsInContents({ contents = [] }: ThingOptions, holder: Path): Mention[] {
  return contents.flatMap((spec, index) => {
    const [placement, path] = [placementOf(spec), [...holder, "contents", index]];
    return [...mentionsIn(placement, path), ...mentionsInContents(placement, path)];
  });
}

function mentionsIn({ events = [] }: Pick<ThingOptions, "events">, owner: Path): Mention[] {
  return events.flatMap((binding, index) => {
    const path = [...owner, "events", index];
    return [
      ...mention(binding.if?.direction, [...path, "if"], binding.on),
      ...mentionInCall(binding, path),
      ...(binding.also ?? []).flatMap((call, at) => mentionInCall(call, [...path, "also", at])),
    ];
  });
}

function mentionInCall(
  { call, with: args }: Pick<Binding, "call" | "with">,
  path: Path,
): Mention[] {
  const isOfThisRoom = call === "block" || (call === "unlock" && args?.room === undefined);
  return isOfThisRoom ? mention(args?.direction, [...path, "with"], "leaving") : [];
}

function mention(name: unknown, holder: Path, on: string): Mention[] {
  return typeof name === "string" && !isDirection(name)
    ? [{ name, path: [...holder, "direction"], on }]
    : [];
}
