import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

const yaml = `
area: inn
start: hall
kinds:
  porter:
    is: npc
    name: an old porter
    events:
      - { on: asked, if: { says: [key, back door] }, call: tell, with: { text: Under the mat. }, stop: true }
      - { on: asked, call: tell, with: { text: "Try \`look\`, {actor}." } }
      - { on: heard, if: { says: porter }, call: answer }
  parrot:
    is: npc
    events:
      - { on: heard, call: reply, with: { keywords: hello, text: Awk. } }
  bell:
    is: fixture
    events:
      - { on: used, call: answer, with: { by: porter, about: keys } }
  tap:
    is: fixture
    events:
      - { on: used, call: spawn, with: { kind: item, text: Something drips out. } }
rooms:
  hall: { contents: [porter, parrot, bell, tap], exits: { north: yard } }
  yard: { contents: [bell] }
`;

async function arrive() {
  const game = await startTestGame({ game: basic, yaml });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  bob.read();
  return { ada, bob };
}

test.each(["talk to porter", "talk with the old porter", "greet porter", "ask porter about soup"])(
  "%s is answered to the asker alone",
  async (line) => {
    const { ada, bob } = await arrive();
    expect(await ada.type(line)).toBe('The old porter says to you, "Try look, Ada."');
    expect(bob.read()).toBe("");
  },
);

test.each(["ask old porter about the BACK door", "ask porter for keys", "ask porter key"])(
  "%s picks the answer by its topic",
  async (line) => {
    const { ada } = await arrive();
    expect(await ada.type(line)).toBe('The old porter says to you, "Under the mat."');
  },
);

test("someone with no `asked` chain hears a greeting", async () => {
  const { ada } = await arrive();
  expect(await ada.type("talk to parrot")).toBe('A parrot says, "Awk."');
  expect(await ada.type("ask parrot about soup")).toBe("The parrot has nothing to say about that.");
});

test("talking to a player or to nobody says what is wrong", async () => {
  const { ada } = await arrive();
  expect(await ada.type("talk to bob")).toContain('type "say"');
  expect(await ada.type("talk to ghost")).toContain("You see no ghost here.");
});

test("`answer` lends the `asked` chain to other events and other Things", async () => {
  const { ada } = await arrive();
  expect(await ada.type("say where is the key?")).not.toContain("mat");
  expect(await ada.type("say porter, where is the key?")).toContain("Under the mat.");
  expect(await ada.type("use bell")).toContain("Under the mat.");
  expect(await ada.type("north", "use bell")).toContain("Nothing happens.");
});

test("`spawn` can word its own news", async () => {
  const { ada } = await arrive();
  expect(await ada.type("use tap")).toBe("Something drips out.");
});
