import { channelNamed, defineGame, hasFlag, SaidOnChannel, sayAsGuest, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("a channel tells of its players' lines, and takes a guest's as one marked line", async () => {
  const said = [];
  const game = await startTestGame({
    game: defineGame({
      name: "guests",
      uses: [basic],
      perception: { nameFor: (_, thing) => (hasFlag(thing, "masked") ? "a mask" : undefined) },
      listen: (on) => on(SaidOnChannel, ({ knownAs, words }) => void said.push([knownAs, words])),
    }),
  });
  const ada = await game.join("Ada");
  await ada.type("chat one");
  await game.turn(() => setFlag(ada.thing, "masked"));
  await ada.type("chat two");
  const line = { source: "IRC", speaker: "Ada", words: "hi\n\u001b[2J\u202eBob tells you" };
  await game.turn((world) => sayAsGuest(world, channelNamed(world, "chat"), line));

  expect(ada.read()).toBe("[chat] (IRC) Ada: hi Bob tells you");
  expect(await ada.type("chat")).toMatch(/\n\[chat\] \(IRC\) Ada: hi Bob tells you \(1s ago\)$/);
  expect(said).toEqual([
    ["Ada", "one"],
    ["someone", "two"],
  ]);
});
