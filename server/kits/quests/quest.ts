import {
  bindingCondition,
  type Call,
  defineSection,
  duration,
  kindToMatch,
  reference,
  roomReference,
  type SectionWords,
  standingCondition,
  wording,
  z,
} from "hearthwild";
import { overreachesOf } from "./overreach.ts";

/** The names of the flags that a quest keeps for itself. */
const RESERVED = ["begun", "done", "abandoned", "again"];
const MEANS = ["talk", "kill", "reach", "find", "carry", "bring", "flag", "on"] as const;

const name = z
  .string()
  .max(100)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, "Write it with letters, digits, '-' and '_' only");
const line = wording(400);
/** Whoever is spoken to answers for the quest and makes its calls, so a builder may name only their own. */
const speaker = reference("kind", { farReaching: true });
const levels = z.strictObject({ min: z.int().optional(), max: z.int().optional() });

const goalFields = {
  name: name.describe("Progress is saved under this name, so keep it"),
  text: line.describe("What the player is told to do"),
  talk: speaker.optional().describe("Talk to one of this kind"),
  kill: kindToMatch.optional().describe("Kill one of this kind, or share the credit"),
  reach: roomReference.optional().describe("Be in this room"),
  find: kindToMatch.optional().describe("Be in a room with one of this kind, and see it"),
  carry: kindToMatch.optional().describe("Carry one of this kind, and keep it"),
  bring: kindToMatch.optional().describe("Hand one of this kind over, to the giver or to `to`"),
  to: speaker.optional().describe("With `bring`: who takes it, if not the giver"),
  flag: z.string().optional().describe("Have this flag"),
  on: z.string().optional(),
  of: speaker.optional().describe("With `on`: the trigger fires on one of this kind"),
  if: bindingCondition.optional().describe("It counts only if this holds. Alone, it is the goal"),
  count: z.int().min(1).max(10_000).optional().describe("How many, if not one"),
};

export type Goal = Readonly<z.infer<z.ZodObject<typeof goalFields>>> & {
  readonly after?: readonly Call[];
};

export const Quests = defineSection({
  name: "quest",
  section: "quests",
  schema({ call, trigger }: SectionWords) {
    const calls = z.array(call).optional();
    const on = trigger.optional().describe("Be the actor of this trigger");
    const after = calls.describe("Calls to make when it is done");
    const goal = z.strictObject({ ...goalFields, on, after });
    const step = goal.extend({
      all: z.array(goal).min(1).optional().describe("Several goals, in any order"),
    });
    return z
      .strictObject({
        title: wording(80).describe("What players see it called"),
        id: name.optional().describe("What its flags start with. By default, its key"),
        summary: line.optional().describe("What it is about, for `quests TITLE`"),
        hint: line.optional().describe("Where it is to be had. Without this, it is not listed"),
        order: z.number().default(0).describe("A lower one is listed, and handed out, first"),
        giver: speaker.optional().describe("Talking to one of this kind begins it"),
        automatic: z.boolean().optional().describe("It begins as soon as its `if` holds"),
        if: standingCondition.optional().describe("What it takes to begin it"),
        levels: levels.optional().describe("The levels at which it can be begun"),
        within: duration.optional().describe("It must be done in this much game time"),
        early: z.boolean().optional().describe("Its goals count even before it is begun"),
        quiet: z
          .boolean()
          .optional()
          .describe("Only its own calls, `quests` and the pane speak of it"),
        again: duration.optional().describe("It can be done again, this long after it ends"),
        opening: calls.describe("Calls to make when it begins"),
        parting: calls.describe("Calls to make each time that the player abandons it"),
        steps: z.array(step).min(1, "Give it a step").describe("What is to be done, in order"),
        rewards: calls.describe("Calls to make, all or none, when the last step is done"),
      })
      .superRefine(({ steps, giver }, context) => {
        const names = new Set(RESERVED);
        for (const [goal, path] of goalsIn(steps)) {
          for (const message of faultsIn(goal, names, giver))
            context.addIssue({ code: "custom", message, path });
          names.add(goal.name);
        }
      });
  },
  idOf: (key, quest) => idOf(key, quest),
  isForBuilders: true,
  overreach: overreachesOf,
});

/** Flags belong to no area, so two quests with one id would finish each other. */
export function idOf(key: string, quest: { readonly id?: string }): string {
  return quest.id ?? key;
}

/** A quest as it is written, with the start of its flags' names. */
export type Quest = z.infer<typeof Quests.schema> & { readonly id: string; readonly key: string };
export type Step = Quest["steps"][number];

type Written = Goal & { readonly all?: readonly Goal[] };

function* goalsIn(steps: readonly Written[]): Generator<[Written, path: (string | number)[]]> {
  for (const [index, step] of steps.entries()) {
    yield [step, ["steps", index]];
    for (const [at, goal] of step.all?.entries() ?? []) yield [goal, ["steps", index, "all", at]];
  }
}

function* faultsIn(
  goal: Written,
  names: ReadonlySet<string>,
  giver: string | undefined,
): Generator<string> {
  const it = `"${goal.name}"`;
  const means = [...MEANS, "all" as const].filter((field) => goal[field] !== undefined);
  if (names.has(goal.name)) yield `The name ${it} is taken in this quest. Choose another.`;
  if (means.length > 1) yield `${it} has both \`${means[0]}\` and \`${means[1]}\`. Keep one.`;
  if (goal.bring && !(goal.to ?? giver))
    yield `${it} is brought to nobody. Give the quest a \`giver\`, or add \`to\`.`;
  if (goal.to && !goal.bring) yield `${it} has \`to\`, which goes only with \`bring\`.`;
  if (goal.of && !goal.on) yield `${it} has \`of\`, which goes only with \`on\`.`;
  if (goal.if?.chance !== undefined && !(goal.talk ?? goal.kill ?? goal.bring ?? goal.on))
    yield `${it} has a \`chance\`, but no deed to roll it for. Remove it.`;
  if (goal.count && !(goal.talk ?? goal.kill ?? goal.carry ?? goal.bring ?? goal.on))
    yield `${it} has a \`count\`, but nothing to count. Remove it.`;
}
