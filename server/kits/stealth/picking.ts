import {
  act,
  askToHandle,
  defineBehavior,
  hasProperty,
  kindToMatch,
  type Listen,
  Lockable,
  type Part,
  packOf,
  refuse,
  statOf,
  type Thing,
  the,
  Used,
  type VerbFit,
  z,
} from "hearthwild";
import { beginAttempt, DIE, lockpicking, roll } from "./attempts.ts";
import { pickSays } from "./stealth-sentences.ts";

/** Its lock can be picked. No other can, so that no key in a quest is made needless by accident. */
export const Pickable = defineBehavior({
  name: "hearthwild.pickable",
  summary: "Has a lock that can be picked",
  state: {
    difficulty: z.int().default(12).describe("What a d20 plus lockpicking must reach"),
    tool: kindToMatch
      .optional()
      .describe("What it takes. By default, anything with the property lockpick"),
    bareHanded: z.boolean().default(false).describe("It takes no tool at all"),
  },
});

export function isLocked(target: Thing | Part): boolean {
  return target.find(Lockable)?.state.locked === true;
}

export const fitsPick: VerbFit = (thing, soFar) =>
  soFar || (thing.has(Pickable) && isLocked(thing));

/** `tools` are those that the player named, if they named any. */
export function pickLock(
  actor: Thing,
  target: Thing | Part,
  tools: readonly Thing[] = packOf(actor),
): void {
  const names = { actor, thing: the("owner" in target ? target.owner : target) };
  const lock = target.require(Lockable, pickSays.noLock());
  askToHandle(actor, "pick", lock.thing);
  if (!lock.state.locked) refuse(pickSays.notLocked(names));
  const { difficulty, bareHanded } = target.require(Pickable, pickSays.proof(names)).state;
  if (!bareHanded && !tools.some((item) => isToolFor(target, item))) refuse(pickSays.noTool());
  if (DIE + statOf(actor, lockpicking) < difficulty) refuse(pickSays.tooHard(names));
  beginAttempt(actor, "pick");
  const opens = roll(actor, lockpicking) >= difficulty;
  if (opens) lock.update({ locked: false, closed: true });
  act(actor, pickSays[opens ? "you" : "fail"](names), pickSays[opens ? "others" : "fails"](names));
}

/** `use lockpicks on chest` picks it too, so locks still yield in a game with a `pick` of its own. */
export function useLockpicks(on: Listen): void {
  on(Used, ({ actor, item, target, targetPart, handled }) => {
    const aim = targetPart ?? target;
    const key = aim?.find(Lockable)?.state.key;
    if (!aim?.find(Pickable) || !isToolFor(aim, item) || (key && item.is(key))) return;
    pickLock(actor, aim, item.parent === actor ? [item] : []);
    handled();
  });
}

function isToolFor(target: Thing | Part, item: Thing): boolean {
  const tool = target.find(Pickable)?.state.tool;
  return tool === undefined ? hasProperty(item, "lockpick") : item.is(tool);
}
