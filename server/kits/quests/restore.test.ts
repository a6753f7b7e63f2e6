import { Adding, flagsOf } from "hearthwild";
import { expect, test } from "vitest";
import { MANOR, namesIn, startManor } from "../../staff/rollback/test-support/manor.ts";
import { quests } from "./index.ts";

const yaml = (more: string) => ({
  ...MANOR,
  "quests.yaml": `
area: q
kinds: { medal: { is: item, name: a medal } }
quests:
  look:
    title: Look Twice
    automatic: true
    steps: [{ name: twice, text: Look., on: examined, count: 2 }]
    rewards: [{ call: give, with: { kind: medal } }]
    ${more}
`,
});

test.each(["", "again: 1d"])("a restore does not let a gift be earned twice (%s)", async (more) => {
  const { pam, backUp, restore } = await startManor(quests, { yaml: yaml(more) });
  await pam.type("look ruby");
  await backUp();
  await pam.type("look ruby");
  await restore("Pam");
  await pam.type("look ruby", "look ruby");
  expect(namesIn(pam.thing)).toEqual(["a medal"]);
});

test("a gift that cannot be carried lies at the player's feet", async () => {
  const fullPack = {
    uses: [quests],
    listen: (on) =>
      on(Adding, ({ thing, cancel }) => void (thing.is("q/medal") && cancel("Full."))),
  };
  const { pam } = await startManor(fullPack, { yaml: yaml("") });
  await pam.type("look ruby", "look ruby");
  expect(namesIn(pam.thing.parent)).toContain("a medal");
  expect(flagsOf(pam.thing)).toContain("look/done");
});
