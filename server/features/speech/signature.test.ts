import { namesOfSigners, noteWordsRead, shutsOutSigner, signatureOf } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("signed words can be reported and ignored, and follow a rename and an erasure", async () => {
  const game = await startTestGame({ game: basic });
  const ada = await game.join("Ada", { role: "admin" });
  const [bob, cat] = [await game.join("Bob"), await game.join("Cat")];
  const by = signatureOf(bob.thing);
  const nameNow = () => game.turn((world) => namesOfSigners(world, [by]).get(by.id));
  const isHidden = () => game.turn(() => shutsOutSigner(cat.thing, by));

  const read = { by, knownAs: "Bob", way: "motto", text: "Cat smells." };
  await game.turn(() => [read, read].map((each) => noteWordsRead(cat.thing, each)));
  await cat.type("report bob rude motto");
  expect((await ada.type("@reports 1")).match(/Cat smells/g)).toHaveLength(1);

  expect(await isHidden()).toBe(false);
  await cat.type("ignore bob");
  expect(await isHidden()).toBe(true);

  await ada.type("@forcerename Bob Ned");
  expect(await nameNow()).toBe("Ned");
  await ada.type("@eraseaccount Ned", "Ned");
  expect(await nameNow()).toBeUndefined();
});
