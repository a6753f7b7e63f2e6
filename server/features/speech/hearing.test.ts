import { expect, test, vi } from "vitest";
import { startTown } from "../../staff/moderation/test-support/town.ts";

test("reply answers the last teller, and never someone with a like name", async () => {
  const { game, ada, pam, pip } = await startTown();
  expect(await pip.type("reply what?")).toBe("Nobody has told you anything yet.");
  await ada.type("tell pip first");
  await pam.type("tell pip second");
  expect(await pip.type("reply yes?")).toBe('You tell Pam, "yes?"');
  expect(await pam.type("reply good")).toBe('You tell Pip, "good"');
  await pam.type("quit");
  await game.join("Pamela");
  expect(await pip.type("reply secret")).toBe("Pam is no longer playing.");
});

test("ignore lasts, and covers speech, tells, channels, their history and offers", async () => {
  const { game, ada, pam, pip } = await startTown();
  await pam.type("get coin", "chat earlier", "give coin to pip");
  await pip.type("ignore pam");
  expect(await pip.type("accept")).toBe("Nobody is offering you anything.");
  await pip.type("autoaccept on");
  await game.restart();
  pip.read();

  await pam.type("say one", "emote two", "chat three");
  expect(ada.read()).toContain('Pam says, "one"\nPam two.\n[chat] Pam: three');
  expect(await pam.type("tell pip four")).toBe("Pip is not listening to you.");
  expect(await pam.type("give coin to pip")).toContain("Pip does not take it.");
  expect(pip.read()).toBe("");
  expect(await pip.type("chat")).toBe("Nothing has been said on chat lately.");
  expect(await pip.type("tell pam ha")).toContain("You are ignoring Pam");

  expect(await pip.type("ignore", "unignore PAM", "ignore")).toBe(
    "You are ignoring Pam.\nYou will hear Pam again.\nYou are ignoring nobody.",
  );
  await pam.type("say five");
  expect(pip.read()).toBe('Pam says, "five"');
});

test("someone offline can be ignored, but not oneself or nobody", async () => {
  const { game, pam, pip } = await startTown();
  await pam.type("quit");
  await game.restart();
  expect(await pip.type("ignore Pam")).toContain("You are now ignoring Pam.");
  expect(await pip.type("ignore Pip")).toBe("You cannot ignore yourself.");
  expect(await pip.type("ignore Zed")).toBe("No character has that name.");
});

test("an announcement reaches those who ignore its sender and have left every channel", async () => {
  const { mod, pip } = await startTown();
  await pip.type("ignore mod", "channels leave chat", "north");
  await mod.type("@announce Restart at noon");
  expect(pip.read()).toBe("Announcement from Mod: Restart at noon");
});

test.each(["say", "emote", "chat"])("%s is serialised once for all who hear it", async (verb) => {
  const { ada, mod, max, bea, pam, pip } = await startTown();
  await pip.type("ignore pam");
  await bea.type("ignore ada");
  const sends = [ada, mod, max, bea, pip].map(({ session }) => vi.spyOn(session, "send"));
  await pam.type(`${verb} hello`);
  const envelopes = sends.flatMap(({ mock }) => mock.calls.flat(2));
  expect([envelopes.length, new Set(envelopes).size]).toEqual([4, 1]);
});
