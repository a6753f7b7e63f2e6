import { expect, test, vi } from "vitest";
import { updateAccount } from "../../features/characters/account.ts";
import { PASSWORD, server, signUp } from "../test-support/visits.ts";
import { LimitMet } from "./passwords.ts";

/** It could be a name, and a command would be quoted back. */
const WORD = "swordfishes";
const busy = () => new LimitMet("server_busy", "Busy.");
const oneTimeIn = (text: string) => /\w{20}$/.exec(text)?.[0] ?? "none";

test("after any number of wrong passwords, and a delay, the question is still the password", async () => {
  const { visit } = await server({ limits: { freePasswordAttempts: 3 } });
  await visit(...signUp("Ada"));
  const ada = await visit("Ada", ...Array(6).fill(WORD));
  expect(ada.all("ask").slice(1)).toMatchObject(Array(7).fill({ field: "password", secret: true }));
  expect(ada.all("error")).toContainEqual(expect.objectContaining({ code: "too_many_attempts" }));
  expect(ada.text().toLowerCase()).not.toContain(WORD);
  await ada.send("");
  expect(ada.question()).toBe("username");
});

test("a busy server asks for the password again, at sign-up, at login and in play", async () => {
  const { game, visit } = await server();
  const { passwords } = game.running.open;
  const [hash, verify] = [vi.spyOn(passwords, "hash"), vi.spyOn(passwords, "verify")];
  hash.mockRejectedValueOnce(busy());
  expect((await visit(...signUp("Ada"), PASSWORD, PASSWORD)).all("ready")).toHaveLength(1);

  verify.mockRejectedValueOnce(busy());
  const ada = await visit("Ada", PASSWORD, PASSWORD);
  expect([ada.all("error"), ada.all("ready")]).toMatchObject([[{ code: "server_busy" }], [{}]]);

  verify.mockRejectedValueOnce(busy());
  hash.mockRejectedValueOnce(busy());
  await ada.send("password", PASSWORD, PASSWORD, WORD, WORD, WORD, WORD);
  expect(ada.text()).toMatch(/has been changed\.$/);
});

test("`password` asks again for a mistyped current password, until an empty line", async () => {
  const { visit } = await server();
  const ada = await visit(...signUp("Ada"), "password", "mistyped", WORD);
  expect([ada.question(), ada.text().includes(WORD)]).toEqual(["current", false]);
  await ada.send("", "say hi");
  expect(ada.text()).toMatch(/Nothing was changed\.\nYou say, "hi"$/);
  await ada.send("password", PASSWORD, "", "say ho");
  expect(ada.text()).toMatch(/Nothing was changed\.\nYou say, "ho"$/);
  await ada.send("password", "mistyped", PASSWORD, WORD, WORD);
  expect(ada.text()).toMatch(/has been changed\.$/);
});

test("a password typed ahead is not echoed: after a refused name, or once too often", async () => {
  const { visit } = await server();
  expect((await visit("Ada1", WORD)).text().toLowerCase()).not.toContain(WORD);
  const ada = await visit("Ada", "yes", WORD, WORD, WORD, WORD, "say hi");
  expect(ada.text()).not.toContain(WORD);
  expect(ada.text()).toMatch(/You say, "hi"$/);
});

test("someone who waits at the password while it is changed gets in with the new one alone", async () => {
  const { visit } = await server();
  const ada = await visit(...signUp("Ada"));
  const waiting = await visit("Ada");
  await ada.send("password", PASSWORD, WORD, WORD);
  await waiting.send(PASSWORD);
  expect([waiting.all("ready"), waiting.question()]).toEqual([[], "password"]);
  await waiting.send(WORD);
  expect(waiting.all("ready")).toHaveLength(1);
});

test("a reset password works at once for someone who has been guessing at the old one", async () => {
  const { game, visit } = await server({ limits: { freePasswordAttempts: 1 } });
  const mod = await game.join("Mod", { role: "moderator" });
  await visit(...signUp("Ada"));
  const waiting = await visit("Ada", "a guess", "another guess");
  await waiting.send(oneTimeIn(await mod.type("@resetpassword Ada")), WORD, WORD);
  expect(waiting.all("ready")).toHaveLength(1);
});

test("`password` checks against the password as it is when the answer comes", async () => {
  const { game, visit } = await server();
  const ada = await visit(...signUp("Ada"), "password");
  const hash = await game.running.open.passwords.hash(WORD);
  await game.turn(() => updateAccount(game.character("Ada"), { password: { hash } }));
  await ada.send(PASSWORD);
  expect(ada.question()).toBe("current");
  await ada.send(WORD);
  expect(ada.question()).toBe("password");
});

test("a one-time password expires, which only someone who has it is told", async () => {
  const { game, visit } = await server({ limits: { oneTimePasswordDays: 10 / 86_400 } });
  const mod = await game.join("Mod", { role: "moderator" });
  await visit(...signUp("Ada"));
  await game.tick(20);
  const oneTime = oneTimeIn(await mod.type("@resetpassword Ada"));
  await game.tick(9);
  expect((await visit("Ada", oneTime)).text()).toContain("works only once");
  await game.tick();
  await game.restart();
  expect((await visit("Ada", WORD)).text()).not.toContain("expired");
  expect((await visit("Ada", oneTime)).text()).toMatch(/has expired[^\n]*\nPassword:$/);
});

test("wrong passwords count against the login name, whatever name is shown", async () => {
  const { game, visit } = await server();
  const ada = await visit(...signUp("Ada"));
  await game.turn(() => {
    game.character("Ada").name = "Lady Grey";
  });
  const verify = vi.spyOn(game.running.open.passwords, "verify");
  await ada.send("password", PASSWORD, WORD, WORD);
  expect(verify.mock.calls[0][2].name.toLowerCase()).toBe("ada");
  const back = await visit(ada.token());
  expect([...ada.all("ready"), ...back.all("ready")].map(({ name }) => name)).toEqual(
    Array(3).fill("Ada"),
  );
});
