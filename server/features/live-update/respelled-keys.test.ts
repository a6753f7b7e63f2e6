import { expect, test } from "vitest";
import { attribute } from "../../engine/kinds/attributes.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";

function world(area: string, vault: string, key: string, coin: string) {
  return `area: ${area}
start: hall
kinds:
  ${key}: { is: item, name: a key }
rooms:
  hall:
    exits: { north: { to: ${vault}, door: { locked: true, key: ${key} } } }
    contents: [${key}, { kind: item, name: ${coin} }]
  ${vault}: { name: Vault, contents: [{ kind: item, name: a crown }] }
`;
}

test("what release 0.1.0 stored under the number that YAML made of a key follows to the key as typed", async () => {
  const { game, ada } = await scene(world("1", "1.1", "7", "1.5"));
  const root = await game.join("Root", { role: "admin" });
  await succeed(root, "@describe room 1.1 = Built.");
  await succeed(ada, "get all", "unlock north", "open north", "north", "get crown", "drop key");

  expect(await game.reload(world("01", "1.10", "007", "1.50"))).not.toMatch(/shel/);
  await game.restart();
  expect(ada.thing.parent).toBe(game.room("01/1.10"));
  expect(await ada.type("look")).toMatch(/Built\..*a key/s);
  expect(namesIn(ada.thing)).toHaveLength(2);
  expect([named(game, "a crown").length, named(game, "a key").length]).toEqual([1, 1]);
  expect(namesIn(game.room("01/hall")).filter((name) => name.startsWith("1.5"))).toEqual([]);
  await succeed(ada, "get key", "close south", "lock south");
});

test("a key that is added beside the same number takes nothing from it", async () => {
  const before = world("a", "1.1", "key", "coin");
  const { game } = await scene(before);
  await game.reload(`${before}  1.10: { name: Attic }\n`);
  expect(namesIn(game.room("a/1.1"))).toContain("a crown");
  expect(namesIn(game.room("a/1.10"))).toEqual([]);
});

test("a reload knows an attribute for text, though the file that declares it is not read again", async () => {
  const files = (serial: string) => ({
    "a.yaml": yard(`{ kind: item, name: a safe, attributes: { serial: ${serial} } }`),
    "b.yaml": "area: b\nattributes:\n  serial: { type: text }\n",
  });
  const { game } = await scene(files("007"));
  await game.reload(files("008"));
  expect(attribute(theOne(game, "a safe"), "serial")).toBe("008");
});
