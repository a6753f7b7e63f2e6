import {
  areaByKey,
  createInstance,
  discardInstance,
  endWithInstance,
  fellowCharacters,
  findCharacter,
  instanceOf,
  instancesOf,
} from "hearthwild";
import { expect, test } from "vitest";
import { atTheGate } from "./test-support/crypt.ts";

test("a wrong guess at the arguments names the cure", async () => {
  const { game } = await atTheGate();
  for (const [call, cure] of [
    [() => findCharacter("Ada"), 'findCharacter(world, "Ada")'],
    [(world) => findCharacter(world), 'findCharacter(world, "Ada")'],
    [() => fellowCharacters("Ada"), "call findCharacter"],
    [() => instancesOf("crypt"), 'instancesOf(world, "crypt")'],
    [(world) => createInstance(world, areaByKey(world, "crypt")), "by its key"],
    [(world) => discardInstance(createInstance(world, "crypt"), null), "The only option"],
    [() => endWithInstance(undefined), "takes a Thing"],
  ])
    await expect(game.turn(call)).rejects.toThrow(cure);
});

test("the room of an offline character is in no instance", async () => {
  const { game, ada } = await atTheGate();
  await ada.type("quit");
  expect(
    await game.turn((world) => instanceOf(findCharacter(world, "Ada").parent)),
  ).toBeUndefined();
});
