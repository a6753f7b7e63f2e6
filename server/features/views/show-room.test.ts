import { expect, test } from "vitest";
import { scene, yard } from "../../test-support/scenes.ts";

test("a presence stands for its Thing in arrival order, with just the name linked", async () => {
  const { ada } = await scene(
    yard(
      "{ kind: item, name: a fig }, { kind: npc, name: a tall miller, presence: The miller leans on a sack. }, { kind: scenery, name: the sky }",
    ),
  );
  expect(await ada.type("look")).toBe(
    "Yard\nYou see a fig.\nThe miller leans on a sack.\nThere are no exits.",
  );
  expect(ada.events.at(-3)).toMatchObject({
    spans: [
      "The ",
      { text: "miller", command: `look #${ada.last("room")?.contents[1]?.id}` },
      " leans on a sack.",
    ],
  });
  expect(ada.last("room")?.contents.map(({ name }) => name)).toEqual(["a fig", "a tall miller"]);
});

test("an NPC's emote is narration, and a player's is talk", async () => {
  const { ada } = await scene(
    yard("{ kind: npc, events: [{ on: heard, call: emote, with: { text: nods } }] }"),
  );
  await ada.type("hello");
  expect(ada.last("text")?.channel).toBe("info");
  await ada.type("emote waves");
  expect(ada.last("text")?.channel).toBe("emote");
});
