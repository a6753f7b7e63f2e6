import type { ThingView } from "hearthwild/protocol";
import { defineService } from "../../engine/core/service.ts";
import type { Thing, ThingState } from "../../engine/core/thing.ts";
import { verbsFitting } from "../items/fitting-verbs.ts";

interface Answer {
  readonly verbs: ThingView["verbs"];
  readonly tick: number;
  readonly state: ThingState;
  readonly roomState: ThingState | undefined;
}

const Answers = defineService(() => new WeakMap<Thing, Answer>());

/** Each of a crowd is listed for each of the others, so a player's verbs are kept for the tick, unless they or their room change. */
export function verbsOfPlayer(player: Thing): ThingView["verbs"] {
  const { world, state } = player;
  const [{ tick }, roomState, answers] = [world, player.parent?.state, world.use(Answers)];
  const last = answers.get(player);
  if (last?.tick === tick && last.state === state && last.roomState === roomState)
    return last.verbs;
  const verbs = verbsFitting(player);
  answers.set(player, { verbs, tick, state, roomState });
  world.journal.onRollback(() => forgetVerbsOf(player));
  return verbs;
}

export function forgetVerbsOf(thing: Thing): void {
  thing.world.use(Answers).delete(thing);
}
