import { create, hasProperty, materialOf, partAt } from "hearthwild";
import { expect, test } from "vitest";
import { namesIn, startManor } from "../../../staff/rollback/test-support/manor.ts";
import { crafting } from "../index.ts";
import { WORKSHOP, workshop } from "../test-support/workshop.ts";

test("a restore gives back the ingredients only once the product is gone, and regrows nothing", async () => {
  const { game, pam, backUp, restore, destroy } = await startManor(crafting, { yaml: WORKSHOP });
  await game.turn(() => ["stick", "nail", "knife"].map((kind) => create(`w/${kind}`, pam.thing)));
  await backUp();
  await pam.type("craft spear");
  await restore("Pam");
  expect(namesIn(pam.thing)).toEqual(["a knife", "an iron spear"]);
  await destroy(pam.thing.children[1]);
  await pam.type("east", "forage", "forage", "drop all.stick", "drop all.flint");
  await restore("Pam");
  expect(namesIn(pam.thing).sort()).toEqual(["a knife", "a nail", "a stick"]);
  expect(await pam.type("forage")).toMatch(/picked clean/);
});

test("a product follows its material through a rename of the area", async () => {
  const { game, ada, give } = await workshop();
  await give("stick flint knife");
  await ada.type("craft spear");
  await game.restart({ yaml: { "w.yaml": WORKSHOP.replace("area: w", "area: v\nwas: w") } });
  const shaft = partAt(ada.thing.children[1], "shaft");
  expect([materialOf(shaft), hasProperty(shaft, "flammable")]).toEqual(["v/ash", true]);
});
