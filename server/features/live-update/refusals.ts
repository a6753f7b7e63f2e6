import {
  areaOfDefinition,
  type Definitions,
  type Problem,
  parseKey,
  type Versions,
} from "../../engine/compiler/definitions.ts";
import { candidatesFor } from "../../engine/compiler/references.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { SettingError } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { authoredValue } from "../blueprint/layers.ts";
import type { Revision } from "../blueprint/revise.ts";

// Files that are sound by themselves can still be wrong for the world that is stored.

/** Together with builders' edits, they may pass the limits. */
export function refuseOverflow(world: World, revision: Revision, thingsBefore: number): void {
  const [caused] = revision.problems.filter(({ overflow }) => {
    if (!overflow) return false;
    return (
      overflow.things >
      (overflow.of === "world" ? thingsBefore : formerSize(world, revision, overflow.of))
    );
  });
  if (!caused) return;
  throw new SetupError(
    "WORLD_TOO_FULL",
    `With what builders have made in the game, the world files overfill "${parseKey(caused.definition).id}", so nothing was changed. ${caused.message}`,
    "Or take the change to the files back, and first remove what was built.",
  );
}

/** How many Things a room was authored with before a revision. */
function formerSize(world: World, { before, outlines }: Revision, key: string): number {
  const current = blueprintOf(world);
  const definitionsIn = (area: string): Definitions => {
    const changed = [...before].filter(([each]) => areaOfDefinition(each) === area);
    const all = new Map([...current.definitionsIn(area), ...changed]);
    return new Map(
      [...all].filter((entry): entry is [string, JsonObject] => entry[1] !== undefined),
    );
  };
  const earlier = new Blueprint(current.rules, current.limits, {
    ...current.source,
    definitionsIn,
  });
  earlier.journal.atomically(() => {
    for (const [area, outline] of new Map([...current.outlines.all, ...outlines]))
      earlier.outlines.set(area, outline);
  });
  return earlier.planned(parseKey(key).id)?.size?.things ?? 0;
}

/** To lose the start room and most of the others is more likely a forgotten flag than a wish. */
export function refuseUpheaval(world: World, before: Versions, hints: readonly string[]): void {
  const { outlines } = blueprintOf(world);
  const changed = (type: string): string[] =>
    [...before.keys()].filter((key) => key.startsWith(`${type}:`));
  const added = (type: string): number => changed(type).filter((key) => !before.get(key)).length;
  const lost = changed("room").filter((key) => !authoredValue(world, key));
  const rooms = outlines.count("room") - added("room") + lost.length;
  if (lost.length * 2 <= rooms) return;
  const starts = [
    ...changed("area"),
    ...outlines.about("start").map(([area]) => `area:${area}`),
  ].flatMap((key) => {
    const { start } = (before.has(key) ? before.get(key) : authoredValue(world, key)) ?? {};
    return start ? `room:${candidatesFor(key, String(start))[0]}` : [];
  });
  if (!starts.some((key) => lost.includes(key))) return;
  const hasAnyArea = outlines.count("area") > added("area");
  const problem = `That database holds a world, and these files have ${hasAnyArea ? "too little of it" : "none of its areas"}. They would shelve ${lost.length} of its ${rooms} rooms, the start room among them, so nothing was changed.`;
  throw new SettingError(
    "ANOTHER_WORLD",
    [...hints, problem].join("\n"),
    (names) =>
      `Give the same ${names.game} and ${names.world} as before, or give these files a database of their own, with a new folder for ${names.data} and no ${names.databaseUrl}. To keep the characters and replace the world, add ${names.replaceGame}.`,
  );
}

export function refuseWithoutStart(world: World): void {
  if (blueprintOf(world).start !== undefined) return;
  throw new SetupError(
    "START_SHELVED",
    "A builder has moved the start to a room that these files would shelve, so nothing was changed.",
    "Keep that room for now, and first move the start with `@area start`.",
  );
}

export function refuseDoubts(
  doubts: readonly Problem[],
  hints: readonly Problem[],
  { describe }: { describe(problems: readonly Problem[]): string[] },
): void {
  if (doubts.length === 0) return;
  const lines = [...describe(hints), ...describe(doubts)];
  throw new SetupError(
    "PLACEMENT_UNCLEAR",
    `${lines.join("\n")}\nA wrong guess could cost players their things, so nothing was changed.`,
    "Add each `id`, or the `was`, and try again.",
  );
}
