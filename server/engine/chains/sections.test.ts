import {
  defineGame,
  defineSection,
  definitionsIn,
  hasFlag,
  runCalls,
  Triggered,
  z,
} from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const Omens = defineSection({
  name: "omen",
  section: "omens",
  schema: ({ call, trigger }) => z.strictObject({ on: trigger, brings: z.array(call) }),
});

const yaml = `
area: t
start: yard
kinds: { feather: { is: item, name: a feather } }
omens:
  crow:
    on: examined
    brings:
      - { call: give, with: { kind: feather } }
      - { call: show, if: { actor: { flag: deaf } }, with: { text: Unheard. } }
      - { call: stop }
      - { call: set_flag, with: { who: actor, flag: late } }
rooms:
  yard:
    contents: [{ kind: item, name: a crow, events: [{ on: examined, call: show, with: { text: Caw. } }] }]
`;

const game = defineGame({
  name: "t",
  world: "unused",
  definitionTypes: [Omens],
  listen: (on) =>
    on(Triggered, ({ trigger, self, occasion, handled }) => {
      const omen = definitionsIn(self.world, Omens).get("t/crow");
      if (omen.on === trigger && runCalls(self, omen.brings, occasion) === undefined) handled();
    }),
});

test("a module hears a trigger, and makes a section's calls in place of the Thing's chain", async () => {
  const ada = await (await startTestGame({ game, yaml })).join("Ada");
  expect(await ada.type("look crow")).toMatch(/You now have a feather\.$/);
  expect(hasFlag(ada.thing, "late")).toBe(false);
});

test("a section cannot call a handler that is made for certain triggers", async () => {
  await expect(
    startTestGame({ game, yaml: yaml.replace("call: stop", "call: accept") }),
  ).rejects.toThrow('There is no "accept" to call');
});
