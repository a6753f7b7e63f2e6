import { defineCommand, defineGame, Handling, Leaving, type Module, refuse } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const yaml = `
area: a
start: hall
rooms:
  hall: { exits: { north: yard }, contents: [{ kind: item, name: a bow }] }
  yard: {}
`;

const mute: Module = {
  commands: [
    defineCommand({ name: "gap", help: "Leaves a gap.", run: ({ actor }) => actor.tell("") }),
    defineCommand({ name: "balk", help: "Is refused.", run: () => refuse("") }),
  ],
  listen(on) {
    on(Handling, ({ cancel }) => cancel(""));
    on(Leaving, ({ direction, cancel }) => void (direction && cancel("")));
  },
};

test("an empty message is sent, and an empty reason is not", async () => {
  const game = await startTestGame({ game: defineGame({ name: "g", uses: [basic, mute] }), yaml });
  const ada = await game.join("Ada");
  const textsFor = async (line: string): Promise<unknown[]> => {
    const seen = ada.events.length;
    await ada.type(line);
    return ada.events.slice(seen).filter(({ type }) => type === "text");
  };
  for (const line of ["get bow", "north", "balk"]) expect(await textsFor(line), line).toEqual([]);
  expect(await textsFor("gap")).toHaveLength(1);
});
