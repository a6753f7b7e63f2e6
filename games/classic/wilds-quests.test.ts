import { hasFlag, move, setFlag } from "hearthwild";
import { hurt } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { denizensOf } from "./frontier/sites/den.ts";
import { startWilds } from "./test-support/wilds.ts";

test("one quest after another leads through the frontier, to some that can be done again", async () => {
  const { game, goTo, hero, sites } = await startWilds();
  const pam = await hero("Pam", 3);
  const pane = () => JSON.stringify(pam.last("pane"));
  const isDone = (quest: string) => hasFlag(pam.thing, `${quest}/done`);
  await game.turn(() => ["tour", "levels", "goose"].map((id) => setFlag(pam.thing, `${id}/done`)));

  expect(pane()).toContain("Talk to a gatekeeper");
  await pam.type("north", "north", "north", "north", "talk to gatekeeper");
  for (let steps = 0; steps < 4 && !isDone("hedgerow"); steps += 1)
    await pam.type("north", ...Array(4).fill("forage"), "craft cord", "craft knife");
  expect(pane()).toContain("camp here");
  await pam.type("camp here");

  expect(pane()).toContain("delve");
  const [[ruin], [lair]] = [await sites("ruin", 1), await sites("lair", 2)];
  await goTo(pam, ruin);
  await pam.type("delve", "name Pam's Rest", "yes");
  expect(isDone("gazetteer")).toBe(true);

  expect(pane()).toContain("The Neighbours");
  await goTo(pam, lair);
  await game.turn(() => denizensOf(pam.thing.parent).map((each) => hurt(each, 999, pam.thing)));
  for (const title of ["Seasonal Fillings", "Further Particulars", "The Standing Bounty"])
    expect(pane()).toContain(title);

  await game.turn(() => move(pam.thing, game.room("town/lintel-street")));
  expect(await pam.type("talk to baker")).toContain("New quest: Seasonal Fillings");
});
