import { expect, test } from "vitest";
import { startTown } from "../../staff/moderation/test-support/town.ts";
import { defineChannel } from "./channel.ts";
import { LINES_KEPT } from "./channel-history.ts";

const trade = defineChannel({ name: "trade", purpose: "For buying and selling.", optIn: true });

test("chat reaches everyone, wherever they are, until they leave it", async () => {
  const { game, pam, pip } = await startTown();
  await pip.type("north");
  expect(await pam.type("chat hello all")).toBe("[chat] Pam: hello all");
  expect([pip.read(), pip.last("text")?.channel]).toEqual(["[chat] Pam: hello all", "chat"]);

  await pip.type("channels leave CHAT");
  await game.restart();
  pip.read();
  await pam.type("chat anyone?");
  expect(pip.read()).toBe("");
  expect(await pip.type("chat me")).toBe('You are not on chat. Type "channels join chat" first.');
  expect(await pip.type("channel who chat")).toBe("On chat: Ada, Bea, Max, Mod and Pam.");
  expect(await pip.type("channels join chat", "chat me")).toBe("You join chat.\n[chat] Pip: me");
});

test("the staff channel and its history are closed to players, former staff included", async () => {
  const { ada, bea, mod, pam } = await startTown();
  await bea.type("channels leave staff", "channels join staff");
  await ada.type("staff first", "@revoke Bea", "staff second");
  expect(bea.read()).toBe("[staff] Ada: first\nYou are now a player.");
  expect(mod.read()).toContain("second");
  expect(pam.read()).toBe("");
  for (const line of ["channels join staff", "channels history staff", "channels who staff"])
    expect(await bea.type(line)).toBe("Name a channel: chat.");
  expect(await pam.type("channels")).not.toContain("staff");
});

test("history is bounded, in order, and outlives a restart", async () => {
  const { game, pam, pip } = await startTown();
  await pam.type(...Array.from({ length: LINES_KEPT + 4 }, (_, n) => `chat line ${n}`));
  await game.restart();
  await pam.type(`chat line ${LINES_KEPT + 4}`);
  await game.tick(5);
  expect((await pip.type("chat")).split("\n")).toEqual(
    Array.from({ length: LINES_KEPT }, (_, n) => `[chat] Pam: line ${n + 5} (5s ago)`),
  );
  expect(await game.store.listRecords("channel/chat")).toHaveLength(LINES_KEPT);
});

test("a game adds a channel as a command", async () => {
  const { ada, pam, pip } = await startTown({ commands: [trade] });
  expect(await pam.type("channels")).toContain("trade (off): For buying and selling.");
  await pip.type("channels join trade");
  await pam.type("channels join trade", "trade selling `quit`");
  expect([pip.read(), ada.read()]).toEqual(["[trade] Pam: selling `quit`", ""]);
  expect(JSON.stringify(pip.last("text"))).not.toContain("command");
  expect(() => defineChannel({ name: "Two Words", purpose: "" })).toThrow("channel's name");
});
