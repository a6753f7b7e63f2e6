import { post } from "hearthwild/kits";
import { goldOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { NO_CHANGES } from "./test-support/kept-store.ts";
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

test("a damaged or lost parcel holds up no other, and only a lost one's letter can be deleted", async () => {
  const { game, store, ada, pam, pip } = await startManor(post, { expectErrors: true });
  await pam.type("mail 1 gold to pip", "mail 2 gold to pip", "mail 3 gold to pip");
  const rows = store.allThings();
  const [damaged, lost, sound] = rows.filter(({ behaviors }) =>
    behaviors[0]?.name.endsWith("parcel"),
  );
  for (const line of [`@destroy #${sound.id}`, `@move #${sound.id} to Pam`])
    expect(await ada.type(line)).toContain("keeps a parcel in the post apart");
  await store.commit({
    ...NO_CHANGES,
    things: [{ ...damaged, behaviors: [{ ...damaged.behaviors[0], state: {} }] }],
    destroyedThings: rows
      .filter(({ id, parent }) => [id, parent].includes(lost.id))
      .map(({ id }) => id),
  });
  await game.restart();
  expect(await pip.type("mail take")).toMatch(/letter 1 cannot.*letter 2 cannot.*take 3 gold\.$/s);
  expect(await pip.type("mail delete 1", "mail delete 2")).toMatch(
    /cannot be loaded.*2 is deleted/s,
  );
  expect((await pam.type("mail sent")).match(/mail recall \d/g)).toEqual(["mail recall 1"]);

  await store.commit({ ...NO_CHANGES, things: [damaged] });
  await game.restart();
  expect(await pip.type("mail take")).toContain("take 1 gold");
  expect(await ada.type("@trail Pip")).toContain("Pam put 2 gold in a parcel in the post for Pip.");
});

test("gold that an admin takes out of a parcel can be handed back from the shelf", async () => {
  const { game, ada, pam } = await startManor(post);
  await pam.type("mail 3 gold to pip");
  const heap = [...game.world.things.loaded()].find(({ name }) => name.includes("3 gold"));
  expect(await ada.type(`@destroy #${heap.id}`)).toContain("from a parcel in the post");
  await ada.type("@shelf return 1 to Pam");
  expect(goldOf(pam.thing)).toBe(10);
});
