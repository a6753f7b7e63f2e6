import { expect, test, vi } from "vitest";
import { Accounts, accountIdOf } from "../../features/characters/account.ts";
import { troupe } from "../test-support/troupe.ts";
import { PASSWORD, signUp } from "../test-support/visits.ts";

const OWN = "a password of my own";

test("the login asks which character only of those who have several", async () => {
  const { visit } = await troupe();
  await visit(...signUp("Sol"));
  const sol = await visit("Sol", PASSWORD);
  expect(sol.all("ask").map(({ field }) => field)).toEqual(["username", "password"]);

  const back = await visit("bea", PASSWORD);
  expect(back.all("ask").at(-1)).toMatchObject({ field: "character", choices: ["Bea", "Ada"] });
  expect(await back.type("Sol")).toContain("Answer Bea or Ada.");
  await back.send("a");
  expect(back.playing()).toBe("Ada");
});

test("a stranger at the login learns nothing of the other characters", async () => {
  const { visit } = await troupe({}, { limits: { freePasswordAttempts: 1 } });
  const stranger = await visit("Ada", "one guess", "two guesses", "three guesses");
  expect(stranger.text()).toContain("Too many wrong passwords");
  expect(JSON.stringify(stranger.session.events)).not.toContain("Bea");
  expect(await stranger.type("", "Bea", "a fourth")).toContain("Wrong password.");
});

test("a token follows its own connection's change, and no other's", async () => {
  const { game, visit, ada } = await troupe();
  const phone = ada.token();
  const desk = await visit("Ada", PASSWORD, "Ada");
  const unheard = desk.token();
  for (let round = 0; round < 12; round++) await desk.send("characters Bea", "characters Ada");
  await desk.send("characters Bea");
  await game.restart();
  expect((await visit(unheard)).playing()).toBe("Bea");
  expect((await visit(desk.token())).playing()).toBe("Bea");
  expect((await visit(phone)).playing()).toBe("Ada");
});

test.each([
  ["quit", ["quit"], PASSWORD],
  ["a new password", ["password", PASSWORD, OWN, OWN], OWN],
])("%s ends the tokens of all characters", async (_, lines, password) => {
  const { visit, ada } = await troupe();
  await visit("Bea", PASSWORD, "Bea", ...lines);
  expect((await visit(ada.token())).text()).toContain("That login has ended.");
  expect((await visit("Ada", password, "Ada")).playing()).toBe("Ada");
});

test.each([
  ["@ban Ada 1d spam", "You are banned"],
  ["@resetpassword Ada", "has just been replaced"],
])("`%s` stops someone who is still choosing", async (line, refusal) => {
  const { visit, mod } = await troupe();
  const choosing = await visit("Bea", PASSWORD);
  await mod.type(line);
  expect(await choosing.type("Bea")).toContain(refusal);
  expect(choosing.playing()).toBeUndefined();
});

test("speaking never waits for the account to load", async () => {
  const { game, ada } = await troupe();
  await game.tick(30);
  const readRecord = vi.spyOn(game.store, "readRecord");
  expect(await ada.type("say hello")).toBe('You say, "hello"');
  expect(readRecord).not.toHaveBeenCalled();
});

test("a character whose account is lost is refused, and not given away", async () => {
  const { game, visit, ada } = await troupe();
  await ada.send("quit");
  await game.turn((world) =>
    world.records(Accounts).set(accountIdOf(game.character("Ada")), undefined),
  );
  expect((await visit("Bea")).text()).toContain("account is missing");
  expect((await visit(ada.token())).playing()).toBeUndefined();
});

test("the login speaks the game's words, and still takes the protocol's yes", async () => {
  const messages = { "login.yes": "sí", "login.askName": "¿Nombre?", "password.wrong": "Mal." };
  const { visit } = await troupe({ messages });
  const sol = await visit("Sol");
  expect(sol.all("ask")).toMatchObject([{ label: "¿Nombre?" }, { choices: ["sí", "no"] }]);
  await sol.send("sí", PASSWORD, PASSWORD);
  expect(sol.playing()).toBe("Sol");
  expect((await visit("Sol", "a guess")).text()).toContain("Mal. To give");
  expect((await visit("Ivo", "no")).question()).toBe("username");
});

test("a start reads no account and no offline character", async () => {
  const { game, ada, mod, pam } = await troupe();
  await ada.send("quit");
  for (const player of [mod, pam]) await player.type("quit");
  const ids = ["Ada", "Bea", "Mod", "Pam"].map((name) => game.character(name).id);
  const reads = (["loadUnit", "readRecord", "listRecords"] as const).map((call) =>
    vi.spyOn(game.store, call),
  );
  await game.restart();
  const asked = reads.flatMap(({ mock }) => mock.calls.map(([first]) => first));
  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((each) => [...ids, Accounts.name].includes(each))).toEqual([]);
});
