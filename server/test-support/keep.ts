import type { Module } from "hearthwild";
import type { TestGame, TestGameOptions } from "hearthwild/testing";
import { expect } from "vitest";
import { scene } from "./scenes.ts";

export const TOWN = `area: town
start: square
rooms:
  square: { name: Square, exits: { east: lane } }
  lane: { name: Lane }
  well: { name: Well, exits: { up: square } }
`;

export const KEEP = `area: keep
name: The Keep
kinds:
  crown: { is: item, name: a crown }
  iron-key: { is: item, name: an iron key }
  strongbox:
    is: fixture
    name: a strongbox
    behaviors: { container: {}, lockable: { key: iron-key } }
  ogre: { is: npc, name: an ogre }
rooms:
  vault:
    name: Vault
    description: Cold stone.
    exits: { south: town/square, north: { to: den, door: { name: a grate, closed: true } } }
    contents: [crown, iron-key, strongbox, { kind: item, name: a ruby }]
  den: { name: Den, contents: [ogre] }
`;

type Files = NonNullable<TestGameOptions["yaml"]>;

export const withKeep = (keep = KEEP, town = TOWN) => ({ "town.yaml": town, "keep.yaml": keep });

/** Each applies files, and gives the report. A start gives only its warnings. */
export const WAYS: [string, (game: TestGame, yaml: Files) => Promise<string>][] = [
  [
    "on reload",
    async (game, yaml) => {
      const report = await game.reload(yaml);
      expect(report).toContain("were reloaded");
      return report;
    },
  ],
  ["at start", (game, yaml) => game.restart({ yaml }).then(() => game.warnings.join("\n"))],
];

/** Ada has taken the only crown and its key, and has locked a ruby in the strongbox. Root is an admin. */
export async function robbedKeep(module: Module = {}, keep = KEEP) {
  const { game, ada } = await scene(withKeep(keep), module);
  await ada.type("north", "get all", "put ruby in strongbox", "close strongbox", "lock strongbox");
  return { game, ada, root: await game.join("Root", { role: "admin" }) };
}
