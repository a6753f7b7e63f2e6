import { expect, test } from "vitest";
import { scene } from "../../test-support/scenes.ts";

const ACCENTS = Array.from({ length: 3000 }, (_, n) => String.fromCodePoint(0x300 + (n % 70)));

async function heardAfter(...lines: string[]) {
  const { game, ada } = await scene();
  const bob = await game.join("Bob");
  bob.read();
  await ada.type(...lines);
  return bob.read();
}

test.each([
  ["accents", [`say a${ACCENTS.join("")}`]],
  ["one Thai mark", [`say ก${"\u0e49".repeat(3000)}`]],
  ["joiners between them", [`say a${ACCENTS.slice(0, 1500).join("\u200d")}`]],
  ["control characters between them", [`say a${ACCENTS.slice(0, 1500).join("\x07")}`]],
  ["Hangul finals", [`say 가${"\u11a8".repeat(3000)}`]],
  ["an alias", [`alias z say a${"$1".repeat(400)}`, "z \u0301\u0302"]],
])("a letter cannot be piled high with %s", async (_how, lines) => {
  expect(await heardAfter(...lines)).toMatch(/^Ada says, ".{2,13}"$/u);
});

test("real writing stays whole", async () => {
  const words = [
    "Tiếng Việt rất đẹp".normalize("NFD"),
    "น้ำที่นี่ กี่ปี๊บ",
    "བསྒྲུབས་ ཧྐྵྨླྺྼྻྂ",
    "ज़्यादा हूँ फ़ीं क्\u200dष",
    "בְּרֵאשִׁ֖ית שֶּֽׁ֣ יְרוּשָׁלַ\u034fִם",
    "مُحَمَّدٌ ٱلرَّحْمَٰنِ",
    "မြွှေ့ ကျွန်ုပ်",
    "ಕೋಂ 한글".normalize("NFD"),
    "👩🏽‍❤️‍💋‍👨🏻 🏳️‍🌈 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿",
  ].join(" ");
  expect(await heardAfter(`say ${words}`)).toBe(`Ada says, "${words}"`);
});
