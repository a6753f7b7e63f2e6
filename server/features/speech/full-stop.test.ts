import { create } from "hearthwild";
import { expect, test } from "vitest";
import { scene } from "../../test-support/scenes.ts";

const ENDED = [
  "うなずく。",
  "うなずく！",
  "点头？",
  "うなずく｡",
  "「はい」",
  "मुस्कुराती है।",
  "مسکراتی ہے۔",
  "تبتسم؟",
  "ժպտում է։",
  "ትስቃለች።",
  "ပြုံးသည်။",
  "འཛུམ།",
  "sagt „ja“",
  "says 'hello'",
  "says ‘hello’",
  "waves (really!)",
  "trails off…",
  "begins to —",
  "waves 👋🏽",
  "loves it ❤️",
  "picks 1️⃣",
  "flies 🇯🇵",
  "hums ♪",
  "grins :)",
  "grins :D",
];
const OPEN = ["waves", "counts to 3", "waves (slowly)", "takes the twins'", "gives 100%", "हँसती है"];

test("an emote gets a full stop only if nothing ends it", async () => {
  const { ada } = await scene();
  const shown = [];
  for (const deed of [...ENDED, ...OPEN]) shown.push(await ada.type(`emote ${deed}`));
  expect(shown).toEqual([
    ...ENDED.map((deed) => `Ada ${deed}`),
    ...OPEN.map((deed) => `Ada ${deed}.`),
  ]);
});

test("a sentence that ends in a name adds no full stop to the name's own", async () => {
  const { game, ada } = await scene();
  await game.turn(() => create("item", ada.thing, { name: "a tin from Soap & Co." }));
  expect(await ada.type("drop tin")).toMatch(/Soap & Co\.$/);
});
