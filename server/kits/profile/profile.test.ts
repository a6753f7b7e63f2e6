import { defineCommand, defineGame, flagValue, hasFlag, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { profile } from "./index.ts";

const yaml = `
area: port
start: quay
rooms:
  quay: { name: Quay, description: Gulls., exits: { north: inn } }
  inn: { name: Inn, description: Beer. }
`;

async function stage(more = {}) {
  const definition = defineGame({ name: "profile", uses: [basic, profile], ...more });
  const game = await startTestGame({ game: definition, yaml });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await ada.type("title the Bold", "describe me = Tall, and `quit`.");
  return { game, ada, bob };
}

test("a profile shows in look, who and finger, offline and after a restart too", async () => {
  const { game, ada, bob } = await stage();
  expect(await bob.type("look ada")).toBe('Ada "the Bold"\nTall, and `quit`.');
  expect(await bob.type("who")).toContain('Ada "the Bold" and Bob');
  await ada.type("pronouns she/her", "quit");
  await game.restart();
  expect(await bob.type("finger ADA")).toBe(
    'Ada "the Bold"\nTall, and `quit`.\nPronouns: she/her\nLast here less than a day ago.',
  );
  expect(await bob.type("finger me")).toMatch(/^Bob\n/);
  expect(await bob.type("finger ad")).toMatch(/Nobody has that name/);
  await game.join("Ada");
  await ada.type("title clear", "describe clear");
  expect(await bob.type("look ada")).toBe("Ada\nYou see nothing special.");
  expect(flagValue(ada.thing, "pronouns")).toBe("she");
});

test("a title cannot pass for staff, or for the rest of a line", async () => {
  const { ada } = await stage();
  const bad = ["(admin)", 'x" and Cy', "x'' and Cy", "xʺ and Cy", "x, Cy", "the Admin", "of staff"];
  for (const words of [...bad, "the Аdmin", "a d m i n", "game master", "x".repeat(41)])
    expect(await ada.type(`title ${words}`), words).not.toMatch(/^Your title/);
  expect(await ada.type("title")).toContain('"the Bold"');
  expect(await ada.type("title who reads Zoë's post")).toMatch(/^Your title/);
});

test("a disguise, and being unseen, hide all of a profile", async () => {
  const { game, ada, bob } = await stage({
    perception: {
      nameFor: (_, thing) => (hasFlag(thing, "masked") ? "a mask" : undefined),
      canSee: (_, thing) => !hasFlag(thing, "hidden"),
    },
  });
  await ada.type("afk Bold move.");
  await game.turn(() => setFlag(ada.thing, "masked"));
  expect(await bob.type("who", "look mask", "tell mask hi")).not.toMatch(/Ada|Bold|Tall|afk|away/);
  expect(await bob.type("finger ada")).toBe("Ada\nNowhere to be seen.");
  await game.turn(() => setFlag(ada.thing, "hidden"));
  expect(await bob.type("finger ada")).toBe("Ada\nNowhere to be seen.");
});

test("what only blinds the eye hides nothing from afar", async () => {
  const { bob } = await stage({ perception: { canSee: () => false, sightOnly: true } });
  expect(await bob.type("who", "finger ada")).toMatch(/the Bold.*the Bold.*Playing now/s);
});

test("ignore and mutes hold, and what was read can be reported", async () => {
  const { game, ada, bob } = await stage();
  const mod = await game.join("Maud", { role: "moderator" });
  await ada.type("shout Oi!", "afk Sulking.");
  await bob.type("look ada", "report Ada rude");
  expect(await mod.type("@reports 1")).toMatch(/Oi!.*the Bold.*Tall/s);
  await bob.type("ignore ada");
  expect(await bob.type("look ada", "who", "finger ada")).not.toMatch(/Bold|Tall|Sulk/);

  await mod.type("@mute Ada 1h");
  expect(await mod.type("tell ada hush")).toMatch(/Ada is away from the keyboard\.$/);
  await game.tick(15);
  for (const verb of ["title", "describe", "afk", "shout", "bug"])
    expect(await ada.type(`${verb} rude`), verb).toMatch(/You are muted[^\n]*$/);
  expect(await mod.type("finger ada")).not.toContain("rude");
});

test("a moderator clears an offline player's title, which is audited and told", async () => {
  const { game, ada } = await stage();
  const mod = await game.join("Maud", { role: "moderator" });
  await game.join("Alan", { role: "admin" });
  await ada.type("quit");
  expect(await mod.type("@profile ada")).toContain("title: the Bold [clear]");
  expect(await mod.type("@profile ada clear title")).toBe("You clear the title of Ada.");
  expect(await mod.type("@profile ada clear title")).toBe("Ada has no title.");
  expect(await mod.type("@profile alan clear title")).toMatch(/higher role/);
  expect(await mod.type("@audit Ada")).toMatch(/clearprofile.*title: the Bold/);
  await game.join("Ada");
  expect(ada.read()).toContain("A moderator has removed your title.");
});

test("afk shows in who, answers tells, and ends at the next command", async () => {
  const { ada, bob } = await stage();
  await ada.type("afk Tea.");
  expect(await bob.type("who")).toContain('Ada "the Bold" (afk)');
  expect(await bob.type("tell ada hi")).toMatch(/\nAda is away from the keyboard: "Tea\."$/);
  expect(ada.read()).toContain("Bob tells you");
  expect(await ada.type("look")).toMatch(/^You are back/);
  expect(await bob.type("who", "tell ada hi")).not.toMatch(/afk|away/);
});

test.each([{}, { around: { look: (_, next) => next() } }])(
  "brief leaves out the description on arrival only, for that player only (%#)",
  async (more) => {
    const { ada, bob } = await stage(more);
    await ada.type("brief");
    expect(await ada.type("north")).toBe("Inn\nExits: south.");
    expect(await ada.type("look")).toContain("Beer.");
    expect(await bob.type("north")).toContain("Beer.");
    expect(await ada.type("brief off", "south")).toContain("Gulls.");
  },
);

test("a game with its own `afk` tends the flag itself", async () => {
  const own = defineCommand({
    name: "afk",
    help: "Ours.",
    run: ({ actor }) => void setFlag(actor, "afk"),
  });
  const { ada } = await stage({ commands: [own] });
  expect(await ada.type("afk", "look")).toMatch(/^Quay/);
  expect(hasFlag(ada.thing, "afk")).toBe(true);
});
