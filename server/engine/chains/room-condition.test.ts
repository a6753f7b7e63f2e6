import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const yaml = `
area: moor
start: track
kinds:
  rod:
    is: item
    events:
      - { on: used, if: { room: [spring, moor/bog] }, call: show, with: { text: It dips. } }
rooms:
  track: { contents: [rod], exits: { north: spring } }
  spring: { exits: { north: bog } }
  bog: {}
`;

test("a binding can be kept to some rooms, also on a Thing that is carried", async () => {
  const ada = await (await startTestGame({ game: basic, yaml })).join("Ada");
  expect(await ada.type("get rod", "use rod")).toContain("Nothing happens.");
  expect(await ada.type("north", "use rod")).toContain("It dips.");
  expect(await ada.type("north", "use rod")).toContain("It dips.");
});
