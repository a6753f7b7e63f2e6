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

test("a gift that cannot be carried waits for room, and is never on the floor", async () => {
  let isFull = true;
  const fullPack = {
    uses: [quests],
    listen: (on) =>
      on(Adding, ({ thing, cancel }) => void (isFull && thing.is("q/medal") && cancel("Full."))),
  };
  const { pam } = await startManor(fullPack, { yaml: yaml("") });
  expect(await pam.type("look ruby", "look ruby")).toContain("Look Twice must wait. Full.");
  expect(namesIn(pam.thing.parent)).not.toContain("a medal");
  isFull = false;
  await pam.type("look ruby", "look ruby");
  expect(namesIn(pam.thing)).toEqual(["a medal"]);
  expect(flagsOf(pam.thing)).toContain("look/done");
});
