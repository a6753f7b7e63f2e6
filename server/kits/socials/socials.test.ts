import { defineCommand, defineGame, hasFlag, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { socials } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { STANDARD_SOCIALS } from "./standard-socials.ts";

const hall = (more = "") => `
area: a
start: hall
rooms:
  hall:
    name: Hall
    events: [{ on: gestured, if: { says: kneel }, call: show, with: { text: The candles flare. } }]
    contents:
      - { kind: item, name: a bell }
      - kind: human
        name: a porter
        events: [{ on: gestured, if: { says: [wave, bow] }, call: emote, with: { text: nods } }]
${more}`;

async function company({ more = "", ...module } = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "g", uses: [basic, socials], ...module }),
    yaml: hall(more),
  });
  const [ada, bob, cyd] = [
    await game.join("Ada"),
    await game.join("Bob"),
    await game.join("Cyd", { role: "admin" }),
  ];
  /** What Ada, Bob and Cyd each read when Ada types a line. */
  const views = async (line) => {
    for (const player of [ada, bob, cyd]) player.read();
    return [await ada.type(line), bob.read(), cyd.read()];
  };
  return { game, ada, bob, cyd, views };
}

test("the actor, the target and the room each read their own sentence, with the right pronouns", async () => {
  const { game, ada, views } = await company();
  expect(await views("cry on bob")).toEqual([
    "You cry on Bob's shoulder.",
    "Ada cries on your shoulder.",
    "Ada cries on Bob's shoulder.",
  ]);
  expect((await views("clap")).slice(0, 2)).toEqual([
    "You clap your hands.",
    "Ada claps their hands.",
  ]);
  await game.turn(() => setFlag(ada.thing, "pronouns=she"));
  expect((await views("hug me")).slice(0, 2)).toEqual(["You hug yourself.", "Ada hugs herself."]);
  expect(await ada.type("point at bell")).toBe("You point at the bell.");
});

test("there are at least 60, and each way of each is a whole sentence for all three readers", async () => {
  const { views } = await company();
  expect(Object.keys(STANDARD_SOCIALS).length).toBeGreaterThanOrEqual(60);
  for (const [name, ways] of Object.entries(STANDARD_SOCIALS))
    for (const way of Object.keys(ways)) {
      const [own, bobs, cyds] = await views(`${name} ${{ alone: "", at: "bob", self: "me" }[way]}`);
      expect(own).toMatch(/^You [^{}]+\.$/);
      expect(cyds).toMatch(/^Ada [\w-]+s\b[^{}]*\.$/);
      expect(bobs).toMatch(way === "at" ? /^Ada .* your?\b/ : cyds);
    }
});

test("a way that a social lacks is asked about or refused", async () => {
  const { ada } = await company();
  expect(await ada.type("hug", "bob")).toBe("Hug whom?\nYou hug Bob.");
  expect(await ada.type("fidget bob")).toBe("That needs nobody else. Just type fidget.");
  expect(await ada.type("tickle me")).toBe("You will need someone else for that.");
  expect(await ada.type("smil")).toMatch(/Did you mean "smile"/);
});

test("`ignore` and a mute hold", async () => {
  const { bob, cyd, views } = await company();
  await bob.type("ignore ada");
  expect(await views("poke bob")).toEqual(["You poke Bob.", "", "Ada pokes Bob."]);
  await cyd.type("@mute ada 1h spam");
  expect(await views("wave porter")).toEqual([expect.stringMatching(/muted/), "", ""]);
});

test("only its target learns of a social by someone unseen, and not whose it was", async () => {
  const perception = { canSee: (_viewer, thing) => !hasFlag(thing, "unseen") };
  const { game, ada, views } = await company({ perception });
  await game.turn(() => setFlag(ada.thing, "unseen"));
  expect(await views("poke bob")).toEqual(["You poke Bob.", "Someone pokes you.", ""]);
});

test("a target or a room can answer", async () => {
  const { ada } = await company();
  expect(await ada.type("bow porter")).toMatch(/^You bow to the porter\.\n.* porter nods\.$/);
  expect(await ada.type("grin porter", "kneel")).toBe(
    "You grin at the porter.\nYou kneel.\nThe candles flare.",
  );
});

test("builders add socials and reword the standard ones, and their signs stay text", async () => {
  const { game, ada, views } = await company({
    more: `socials:
  Doff: { at: "doff {their} <hat> to {target}, who can't find {target_their} own" }
  smile: { alone: { you: "You show your teeth :-}", others: "{actor}'s teeth show." } }
  look: { alone: gawp }`,
  });
  expect((await views("doff bob"))[2]).toBe(
    "Ada doffs their <hat> to Bob, who can't find their own.",
  );
  expect((await views("smile")).slice(0, 2)).toEqual([
    "You show your teeth :-}",
    "Ada's teeth show.",
  ]);
  expect(await ada.type("look")).toMatch(/^Hall/);
  expect(await ada.type("socials")).toMatch(/disagree, doff, eye, .* laugh, mutter/);
  expect(ada.events.findLast(({ type }) => type === "verbs").verbs).toEqual(
    expect.arrayContaining(["doff", "smile", "socials"]),
  );

  await game.reload(hall());
  expect(await ada.type("smile", "doff bob")).toMatch(/^You smile\.\nThere is no command/);
});

test("a game keeps its own `smile`, removes another, and translates a third", async () => {
  const smile = defineCommand({
    name: "smile",
    help: "Ours.",
    run: ({ actor }) => actor.tell("Ours."),
  });
  const { ada, views } = await company({
    uses: [basic, { commands: [smile] }, socials],
    withoutCommands: ["kiss"],
    language: { verbs: { hug: ["abrazar"] } },
    messages: { "socials.hug.at.target": "{actor} te abraza." },
    more: "socials: { smile: { alone: leer } }",
  });
  expect(await ada.type("smile")).toBe("Ours.");
  expect((await views("abrazar bob"))[1]).toBe("Ada te abraza.");
  const listed = await ada.type("socials");
  expect(listed).toMatch(/^Socials: abrazar, agree/);
  expect(listed).not.toMatch(/kiss|smile/);
});

test("a draft's socials work only inside it", async () => {
  const wip = `area: wip
draft: true
rooms: { den: {} }
socials: { smile: { alone: leer }, doff: { alone: doff a hat } }`;
  const game = await startTestGame({
    game: defineGame({ name: "g", uses: [basic, socials] }),
    yaml: { "a.yaml": hall(), "wip.yaml": wip },
  });
  const ada = await game.join("Ada", { role: "admin" });
  expect(await ada.type("smile", "doff")).toBe("You smile.\nThat is not done here.");
  expect(await ada.type("socials")).toMatch(/disagree, eye, .* smile/);
  await ada.type("@goto wip/den");
  expect(await ada.type("smile", "doff")).toBe("You leer.\nYou doff a hat.");
});
