import { post } from "hearthwild/kits";
import { goldOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { named, namesIn, startManor } from "./test-support/manor.ts";

test("a restore of either party neither clones nor loses what is in the post", async () => {
  const { pam, pip, ada, backUp, restore, faults } = await startManor(post);
  const wealth = () => [pam, pip].map(({ thing }) => [goldOf(thing), ...namesIn(thing)]);
  await pam.type("get ruby", "get hat");
  const hat = named(pam.thing, "hat");
  await backUp();
  await pam.type("mail ruby, hat and 4 gold to pip");
  await backUp("second");
  expect(await restore("Pam")).toMatch(/a ruby #\S+: in a parcel in the post/);
  await restore("Pip");
  expect([wealth(), await faults()]).toEqual([[[6], [10]], []]);
  expect(await ada.type(`@trail #${hat.id}`)).toContain("now in a parcel in the post");

  await ada.type(`@move #${hat.id} to Pam`);
  await pip.type("mail take");
  for (const backup of ["first", "second"])
    for (const name of ["Pam", "Pip"]) await restore(name, backup);
  expect(await pip.type("mail take")).toContain("No parcel");
  expect(wealth()).toEqual([
    [6, "a hat"],
    [14, "a ruby"],
  ]);
});
