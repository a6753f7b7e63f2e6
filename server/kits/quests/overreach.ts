// What would let a builder's quest act on players who never took it up, or on another area's Things.

import type { Call } from "hearthwild";

type Path = readonly (string | number)[];

interface Overreach {
  readonly path: Path;
  readonly message: string;
}

interface Aim {
  readonly on?: string;
  readonly of?: string;
  readonly after?: readonly Call[];
  readonly all?: readonly Aim[];
}

type Written = Partial<Record<(typeof EVERYWHERE)[number], boolean>> &
  Partial<Record<(typeof CALLS)[number], readonly Call[]>> & { readonly steps: readonly Aim[] };

const EVERYWHERE = ["automatic", "early"] as const;
const CALLS = ["opening", "parting", "rewards"] as const;

// Not for players: builders read these.
const UNASKED =
  "That acts on every player, wherever they are, so only an admin can save this quest. Begin it with a giver, or with begin_quest.";
// Not for players.
const ANYONE = "That would speak for everyone who is asked. Give it one of your own kinds in `of`.";
// Not for players.
const ANY_ROOM =
  "That would flag whichever room the player is in, which may be in another area. Set `who` to actor.";

export function overreachesOf(quest: Written): Overreach[] {
  return [
    ...EVERYWHERE.flatMap((field) => (quest[field] ? { path: [field], message: UNASKED } : [])),
    ...quest.steps.flatMap((step, at) => inGoal(step, ["steps", at])),
    ...CALLS.flatMap((field) => inCalls(quest[field], [field])),
  ];
}

function inGoal({ on, of, after, all = [] }: Aim, path: Path): Overreach[] {
  const isWithAnyone = (on === "asked" || on === "item_offered") && of === undefined;
  return [
    ...(isWithAnyone ? [{ path: [...path, "on"], message: ANYONE }] : []),
    ...inCalls(after, [...path, "after"]),
    ...all.flatMap((goal, at) => inGoal(goal, [...path, "all", at])),
  ];
}

function inCalls(calls: readonly Call[] = [], path: Path): Overreach[] {
  return calls.flatMap(({ call, with: args }, at) =>
    call === "set_flag" && args?.who !== "actor" ? { path: [...path, at], message: ANY_ROOM } : [],
  );
}
