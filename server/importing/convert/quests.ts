import { HOUR_SECONDS } from "../../circle/facts/hours.ts";
import { questReward } from "../../circle/quests/quests-module.ts";
import { cleared, rescued } from "../../circle/quests/triggers.ts";
import { nameIn } from "../../engine/compiler/definitions.ts";
import type { CircleQuest } from "../read/quest.ts";
import { type Conversion, clamp, unlessEmpty, type Yaml } from "./conversion.ts";
import type { Named } from "./key-directory.ts";

const [LONGEST_TITLE, LONGEST_SUMMARY, HIGHEST_COUNT] = [80, 400, 10_000];

interface Quests {
  /** Those that can be done, by vnum. */
  readonly records: ReadonlyMap<number, CircleQuest>;
  /** Makes one an entry of the quests kit's section. */
  readonly convert: (quest: CircleQuest) => Yaml;
}

export function convertQuests(conversion: Conversion): Quests {
  const { world, ledger } = conversion;
  const goals = new Map<CircleQuest, Yaml>();
  for (const quest of world.quests.values()) {
    const goal = goalOf(conversion, quest);
    if (goal) goals.set(quest, goal);
    else ledger.omit("Quests: their type or their target does not exist", quest.at, quest.name);
  }
  ledger.count("quests", goals.size);
  return {
    records: new Map([...goals.keys()].map((quest) => [quest.vnum, quest])),
    convert: (quest) => entryFor(conversion, quest, goals),
  };
}

function find(
  conversion: Conversion,
  quest: CircleQuest,
  table: "rooms" | "mobiles" | "objects" | "quests",
  vnum: number | undefined,
): Named | undefined {
  return vnum === undefined ? undefined : conversion.follow(table, vnum, "quests", quest.at);
}

function goalOf(conversion: Conversion, quest: CircleQuest): Yaml | undefined {
  const { type = "", target, quantity } = quest;
  const table = type.endsWith("room") ? "rooms" : type.endsWith("object") ? "objects" : "mobiles";
  const found = find(conversion, quest, table, target);
  if (!found) return undefined;
  const [{ name }, key] = [found, conversion.directory.reference(found, quest)];
  const count = quantity > 1 ? clamp(quantity, 1, HIGHEST_COUNT) : undefined;
  if (type === "return-object") {
    const receiver = find(conversion, quest, "mobiles", quest.receiver);
    const to = receiver && conversion.directory.reference(receiver, quest);
    return receiver && { text: `Bring ${name} to ${receiver.name}.`, bring: key, to, count };
  }
  const goals: Record<string, Yaml> = {
    "find-object": { text: `Find ${name}.`, carry: key, count },
    "find-room": { text: `Find your way to ${name}.`, reach: key },
    "find-mobile": { text: `Find ${name}.`, find: key },
    kill: { text: `Kill ${name}.`, kill: key, count },
    save: { text: `Save ${name}.`, on: rescued.name, of: key, count },
    "clear-room": { text: `Clear ${name}.`, on: cleared.name, if: { room: key }, count },
  };
  return goals[type];
}

function entryFor(
  conversion: Conversion,
  quest: CircleQuest,
  goals: ReadonlyMap<Named, Yaml>,
): Yaml {
  const { directory } = conversion;
  const { name, info, levels, hours, penalty } = quest;
  const keyOf = (table: "mobiles" | "objects" | "quests", vnum?: number): string | undefined => {
    const found = find(conversion, quest, table, vnum);
    return found && (table !== "quests" || goals.has(found))
      ? directory.reference(found, quest)
      : undefined;
  };
  const previous = keyOf("quests", quest.previous);
  const needs = {
    flag: previous && `${nameIn(previous)}/done`,
    carries: keyOf("objects", quest.prerequisite),
  };
  const next = quest.next === quest.vnum ? undefined : keyOf("quests", quest.next);
  return {
    // It is put into sentences, which have their own full stop.
    title: name.slice(0, LONGEST_TITLE).replace(/(?<=\w)[.!]+$/, ""),
    summary: (info.length <= LONGEST_SUMMARY && info) || undefined,
    order: quest.vnum,
    giver: keyOf("mobiles", quest.master),
    if: unlessEmpty({ actor: unlessEmpty(needs) }),
    levels: unlessEmpty({
      min: levels.min > 1 ? levels.min : undefined,
      max: levels.max > 0 ? levels.max : undefined,
    }),
    within: hours > 0 ? `${clamp(hours, 1, HIGHEST_COUNT) * HOUR_SECONDS}s` : undefined,
    again: quest.isRepeatable ? "1s" : undefined,
    opening: calls(["show", { text: info }]),
    parting: calls(
      ["show", { text: quest.quit }],
      [questReward.name, { points: -clamp(penalty, 0) }],
    ),
    steps: [{ name: "goal", ...goals.get(quest) }],
    rewards: calls(
      ["show", { text: quest.done }],
      ["give", { kind: keyOf("objects", quest.prize) }],
      ["reward", { gold: clamp(quest.gold, 0) }],
      [
        questReward.name,
        { points: clamp(quest.points, 0), experience: clamp(quest.experience, 0) },
      ],
      ["begin_quest", { quest: next }],
    ),
  };
}

/** Those that have something to say or to give. */
function calls(...all: (readonly [call: string, args: Yaml])[]): Yaml[] | undefined {
  const made = all.filter(([, args]) => Object.values(args).some(Boolean));
  return unlessEmpty(made.map(([call, args]) => ({ call, with: args })));
}
