import { readFileSync } from "node:fs";
import { STYLES } from "hearthwild/protocol";
import { expect, test } from "vitest";

const [dark, light] = readFileSync(new URL("./palette.css", import.meta.url), "utf8")
  .split(":root")
  .slice(1)
  .map((block) =>
    Object.fromEntries([...block.matchAll(/--([\w-]+): #(\w{6})/g)].map((each) => each.slice(1))),
  );

// Relative luminance and contrast as WCAG 2 defines them.
function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [low, high] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (high + 0.05) / (low + 0.05);
}

test.each(Object.entries({ dark, light }))(
  "all text has AA contrast in the %s theme",
  (_, colours) => {
    const pairs = ["ink", "accent", ...STYLES]
      .flatMap((text) => ["page", "paper", "raised"].map((ground) => [text, ground]))
      .concat([
        ["on-accent", "accent"],
        ["strong", "highlight"],
      ]);
    expect(
      pairs.filter(([text, ground]) => contrast(colours[text], colours[ground]) < 4.5),
    ).toEqual([]);
  },
);
