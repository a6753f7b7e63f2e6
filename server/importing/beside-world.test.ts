import { doAs, setFlag } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { classic } from "../../games/classic/game.ts";
import { imported } from "./test-support/fixtures.ts";

const SOCIALS = `~nudge nu 0 5 0 0
You nudge the air.
#
You nudge $M.
$n nudges $N with $s elbow.
$n nudges you.
Nobody to nudge.
You nudge yourself.
$n nudges $mself.
You nudge $S $t.
$n nudges $N's $t.
$n nudges your $t.
You nudge $p along.
$n nudges $p along.

~bows bow 0 8 0 0
@YYou bow like an eel.@n
$n bows like an eel.
${"#\n".repeat(11)}
~cackle cackle 0 5 0 0
You cackle like a heron.
${"#\n".repeat(12)}
$
`;
const HELP = `EELS "SILVER EELS"

Eels are @Glong@n.

See also: WEIRS, GET
#0
GET

The old server's words.
#0
EELPOTS

Only for staff.
#31
EELGRASS

It is green.
#0
$~
`;

test("socials and help from beside a world are played as they were written", async () => {
  const { yaml, faults } = await imported("tba", {
    "../misc/socials.new": () => SOCIALS,
    "../text/help/index": () => "all.hlp\n$\n",
    "../text/help/all.hlp": () => HELP,
  });
  expect(faults).toEqual([]);
  const game = await startTestGame({ game: classic, yaml });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob", { role: "builder" })];
  await game.turn(() => setFlag(bob.thing, "pronouns=he"));
  const views = async (line: string): Promise<string[]> => {
    bob.read();
    return [await ada.type(line), bob.read()];
  };

  expect(await views("nudge")).toEqual(["You nudge the air.", ""]);
  expect(await views("nu bob")).toEqual(["You nudge him.", "Ada nudges you."]);
  expect(await views("nudge self")).toEqual(["You nudge yourself.", "Ada nudges themself."]);
  expect(await views("nudge bob ribs")).toEqual(["You nudge his ribs.", "Ada nudges your ribs."]);
  expect(await ada.type("nudge hatch")).toBe("You nudge the hatch along.");
  expect(await ada.type("nudge zed")).toBe("Nobody to nudge.");
  expect(await ada.type("cac")).toBe("You cackle like a heron.");
  await ada.type("bow");
  expect(ada.last("text")?.spans).toEqual([
    { text: "You bow like an eel.", style: "bright-yellow" },
  ]);
  await game.turn(() => doAs(bob.thing, "nudge ada"));
  expect(ada.read()).toBe("Bob nudges you.");

  expect(await ada.type("help silver-e")).toBe("Eels\nEels are long.\nSee also: weirs and get");
  expect(await ada.type("help get")).toContain("Picks something up");
  expect(await ada.type("help ee")).toBe('Pages that start with "ee": eelgrass and eels.');
  expect(await ada.type("help eelgrss")).toContain("Did you mean eelgrass?");
  expect(await ada.type("help eelpots")).toContain("There is no help");
  expect(await bob.type("help eelpots")).toContain("Only for staff.");

  const pages = Array.from({ length: 30 }, (_, n) => `  zander-${n}: { text: A fish. }`);
  await game.reload({ ...yaml, "fish.yaml": ["area: fish", "help:", ...pages].join("\n") });
  expect(await ada.type("help")).toMatch(/33 pages.*: e g s z$/m);
});

test("CircleMUD's shorter socials are read, and a missing file is only counted", async () => {
  const { read, ledger, faults } = await imported("circle3", {
    "../misc/socials": () =>
      "hum 0 0\nYou hum.\n$n hums.\n#\n\nprod 0 0\nWhom?\n#\nYou prod $M.\n$n prods $N.\n$n prods you.\nGone.\nOuch.\n#\n\n$\n",
  });
  expect(faults).toEqual([]);
  expect(read("socials.yaml").socials).toMatchObject({
    hum: { alone: { you: "You hum.", others: "{actor} hums." } },
    prod: { at: { target: "{actor} prods you." }, missing: "Gone.", self: { you: "Ouch." } },
  });
  expect(ledger.summary().join("\n")).toContain("Help: no text/help/index is beside the world");
});
