import { defineGame, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { goldOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { quests } from "./index.ts";

const yaml = `
area: t
start: yard
quests: { walk: { title: A Walk, steps: [{ name: a, text: Go east., reach: lane }] } }
conversations:
  chat:
    nodes:
      start:
        text: Yes?
        choices:
          - { say: Alms!, if: { actor: { noFlag: rich } }, do: [{ call: reward, with: { gold: 1 } }], to: start }
          - { say: Work?, do: [{ call: begin_quest, with: { quest: walk } }] }
          - { say: A secret?, do: [{ call: charge, with: { gold: 999 } }], to: secret }
      secret: { text: Hush. }
rooms:
  yard:
    exits: { east: lane }
    contents: [{ kind: npc, name: a monk, events: [{ on: asked, call: converse, with: { conversation: chat } }] }]
  lane: {}
`;
const rules = defineGame({ name: "t", uses: [basic, quests] });
const game = await startTestGame({ game: rules, yaml });

async function talker(name: string) {
  const player = await game.join(name);
  await player.type("talk to monk");
  const spans = player.events.flatMap(({ spans = [] }) => spans);
  return { player, click: spans.find(({ text }) => text === "Alms!").command };
}

test("a double click pays once, though the same choice is on offer again", async () => {
  const { player, click } = await talker("Ada");
  const before = goldOf(player.thing);
  await player.type(click);
  expect(await player.type(click)).toBe("The conversation has moved on.");
  expect(goldOf(player.thing)).toBe(before + 1);
});

test("an answer needs its speaker, its number and its `if`", async () => {
  const { player } = await talker("Bob");
  expect(await player.type("7")).toBe("Answer with a number from 1 to 3.");
  expect(await player.type("east", "1")).toContain("Nobody is waiting");
  await game.turn(() => setFlag(player.thing, "rich"));
  expect(await player.type("west", "1")).toContain("has moved on");
});

test("a choice that cannot be paid for leaves the question open, and one that leads nowhere ends it", async () => {
  const { player } = await talker("Cyd");
  expect(await player.type("3")).toBe("That costs 999 gold.");
  expect(await player.type("respond 2")).toContain("New quest: A Walk.");
  expect(await player.type("2")).toContain("Nobody is waiting");
});

test("a choice that leads to a missing node is refused", async () => {
  await expect(
    startTestGame({ game: rules, yaml: yaml.replace("to: secret", "to: secrets") }),
  ).rejects.toThrow('leads to "secrets", which is no node');
});
