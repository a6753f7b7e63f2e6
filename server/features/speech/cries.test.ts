import { defineGame, say } from "hearthwild";
import { plainText } from "hearthwild/protocol";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const YAML = `
area: quay
start: lane
kinds:
  hawker:
    is: npc
    events:
      - { on: arriving, call: say, with: { text: Eels! } }
      - { on: heard, call: reply, with: { keywords: [price], text: A penny. } }
      - { on: asked, call: tell, with: { text: They are off. } }
rooms:
  lane: { exits: { east: quay } }
  quay: { contents: [hawker] }
`;

const conversationOf = (player) =>
  player.events
    .filter(({ channel, ambient }) => ["say", "tell"].includes(channel) && !ambient)
    .map(({ spans }) => /"(.*)"/.exec(plainText(spans))[1]);

test("players' talk and what is said to the reader are conversation, and a creature's cries are not", async () => {
  const game = await startTestGame({
    game: defineGame({ name: "quay", world: "unused" }),
    yaml: YAML,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await bob.type("east");
  expect(await ada.type("east")).toContain("Eels!");
  await ada.type("say What price?", "talk hawker");
  const hawker = game.room("quay/quay").children.find((thing) => thing.is("npc"));
  await game.turn(() => say(hawker, "Live eels!"));
  expect(bob.read()).toMatch(/A penny.*Live eels/s);
  expect(conversationOf(ada)).toEqual(["What price?", "A penny.", "They are off."]);
  expect(conversationOf(bob)).toEqual(["What price?"]);
});
