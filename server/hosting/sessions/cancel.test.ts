import { PassThrough } from "node:stream";
import { Cancelled, defineCommand } from "hearthwild";
import { expect, test } from "vitest";
import { named, plainGame } from "../../test-support/scenes.ts";
import { ConsoleSession } from "../../transports/console/console-session.ts";
import { serveTelnet } from "../../transports/telnet/test-support/serve-telnet.ts";
import { PASSWORD, server, signUp } from "../test-support/visits.ts";

/** `quiz` asks for free text, and `quiz a b` for one of those words. */
const quiz = defineCommand({
  name: "quiz",
  help: "Asks.",
  run: ({ args, verb, converse }) =>
    converse(async ({ ask, say }) => {
      const choices = args ? args.split(" ") : undefined;
      const asked = ask({ field: "quiz", label: "Well?", choices });
      const noted = (error) => (error instanceof Cancelled ? "nothing" : Promise.reject(error));
      say(`You answer ${await (verb === "poll" ? asked.catch(noted) : asked)}.`);
    }),
  aliases: ["poll"],
});
const createPlayer = async ({ ask }) => {
  await ask({ field: "motto", label: "Motto?" });
  return () => {};
};

async function playing(messages = {}) {
  const { game, visit } = await server({
    game: { ...plainGame(), commands: [quiz], createPlayer, charactersPerAccount: 3, messages },
  });
  return { game, visit, ada: await visit(...signUp("Ada"), "Onward") };
}

test("every question in play ends at `cancel`, typed or sent, and nothing is changed", async () => {
  const { game, visit, ada } = await playing();
  for (const lines of [
    ["password"],
    ["password", PASSWORD],
    ["password", PASSWORD, "a newer one"],
    ["@claim"],
    ["characters new"],
    ["characters new Bea"],
    ["quiz"],
    ["quiz red blue"],
  ]) {
    await ada.send(...lines);
    expect(await ada.type("Cancel", "say on")).toBe('Cancelled.\nYou say, "on"');
    await ada.send(...lines);
    ada.session.push({ type: "cancel", id: "out" });
    expect(await ada.type("say on")).toMatch(/You say, "on"$/);
  }
  expect(ada.text().match(/Cancelled\./g)).toHaveLength(16);
  expect(ada.all("done")).toHaveLength(8);
  expect(named(game, "Bea")).toEqual([]);
  expect((await visit("Ada", PASSWORD)).playing()).toBe("Ada");
});

test("every question of the login goes back to the name, where `cancel` is a name", async () => {
  const { game, visit, ada } = await playing();
  await ada.send("characters new Bea", "Upward");
  const guest = await visit();
  const steps = [1, 2, 3, 4].map((count) => signUp("Cyd").slice(0, count));
  for (const lines of [...steps, ["Ada"], ["Ada", PASSWORD]]) {
    await guest.send(...lines);
    expect(await guest.type("cancel")).toBe("Cancelled.\nWhat is your name?");
  }
  expect([named(game, "Cyd"), ada.session.connected]).toEqual([[], true]);
  await guest.send(...signUp("Cancel"), "Onward");
  expect(guest.playing()).toBe("Cancel");
});

test("a game may catch it, offer the word as a choice, or have a word of its own", async () => {
  const { ada } = await playing({ "session.cancel": "annuler" });
  expect(await ada.type("poll", "cancel")).toBe("Well?\nYou answer nothing.");
  expect(await ada.type("quiz renew cancel", "cancel")).toBe("Well?\nYou answer cancel.");
  expect(await ada.type("quiz red blue", "green", "annuler")).toMatch(
    /type "annuler"\.\nWell\?\nCancelled\.$/,
  );
});

test("a cancel that finds no question does nothing, and a line that is no answer gives none", async () => {
  const { ada } = await playing();
  const seen = ada.session.events.length;
  ada.session.push({ type: "cancel", id: 1 });
  await ada.send();
  await expect.poll(() => ada.session.events.slice(seen)).toEqual([{ type: "done", id: 1 }]);
  await ada.send("quiz");
  ada.session.push({ type: "command", text: "north", isAnswer: false });
  await ada.send("this");
  expect(ada.text()).toMatch(/a question came first\.\nWell\?\nYou answer this\.$/);
});

test("over telnet, the prompt of play comes back", async () => {
  const ada = await (await serveTelnet()).join("Ada");
  await ada.type("password");
  expect((await ada.type("cancel")).text).toMatch(/Cancelled\.\s+> $/);
});

test("at the console, cancelling a new character's questions ends the session", async () => {
  const { game } = await playing();
  const [keys, screen] = [new PassThrough(), new PassThrough()];
  keys.write("cancel\n");
  await game.running.sessions.acceptAs(new ConsoleSession(keys, screen, 4000), { name: "Bob" });
  await game.settle();
  expect([String(screen.read()), named(game, "Bob")]).toEqual(["Motto?\nCancelled.\n", []]);
});

test("a password that is the game's word for it still logs in", async () => {
  const { visit } = await server({
    game: { ...plainGame(), messages: { "session.cancel": "abbrechen" } },
  });
  await visit("Ada", "yes", "abbrechen", "abbrechen");
  expect((await visit("Ada", "abbrechen")).playing()).toBe("Ada");
});
