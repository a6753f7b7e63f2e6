import { Vocabulary } from "../../engine/compiler/compiler.ts";
import {
  type Definitions,
  type Problem,
  parseKey,
  type Versions,
} from "../../engine/compiler/definitions.ts";
import { candidatesFor } from "../../engine/compiler/references.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { World } from "../../engine/core/world.ts";
import { Blueprint, blueprintOf, type Revision } from "../blueprint/blueprint.ts";
import { beyond } from "./recompile.ts";

// Files that are sound by themselves can still be wrong for the world that is stored.

/** Together with builders' edits, they may pass the limits. */
export function refuseOverflow(world: World, { problems }: Revision, before: Versions): void {
  const overflows = problems.filter(({ overflow }) => overflow);
  if (overflows.length === 0) return;
  const earlier = new Map([...blueprintOf(world).definitions, ...before]);
  const blueprint = new Blueprint(world.use(Vocabulary), world.journal, world.limits);
  const [caused] = beyond(overflows, blueprint.revise(earlier).problems);
  if (!caused) return;
  throw new SetupError(
    "WORLD_TOO_FULL",
    `With what builders have made in the game, the world files overfill "${parseKey(caused.definition).id}", so nothing was changed. ${caused.message}`,
    "Or take the change to the files back, and first remove what was built.",
  );
}

/** To lose the start room and most of the others is more likely a forgotten flag than a wish. */
export function refuseUpheaval(
  earlier: Definitions,
  later: Definitions,
  hints: readonly string[],
): void {
  const rooms = [...earlier.keys()].filter((key) => key.startsWith("room:"));
  const lost = rooms.filter((key) => !later.has(key));
  const starts = [...earlier].flatMap(([key, { start }]) =>
    key.startsWith("area:") && start ? `room:${candidatesFor(key, String(start))[0]}` : [],
  );
  if (lost.length * 2 <= rooms.length || !starts.some((key) => lost.includes(key))) return;
  const hasAnyArea = [...earlier.keys()].some((key) => key.startsWith("area:") && later.has(key));
  const problem = `That database holds a world, and these files have ${hasAnyArea ? "too little of it" : "none of its areas"}. They would shelve ${lost.length} of its ${rooms.length} rooms, the start room among them, so nothing was changed.`;
  throw new SetupError(
    "ANOTHER_WORLD",
    [...hints, problem].join("\n"),
    "Give the same --game and --world as before, or give these files a database of their own, with --data NEW-FOLDER and no DATABASE_URL. To keep the characters and replace the world, add --replace-game.",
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
