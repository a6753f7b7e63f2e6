import { describe, expect, test, vi } from "vitest";
import { defineCommand } from "../../engine/commands/command.ts";
import { Monitor } from "../../hosting/monitor.ts";
import { server } from "../../hosting/test-support/visits.ts";
import { startTown } from "../../staff/moderation/test-support/town.ts";
import type { TestGame, TestPlayer } from "../../testing/index.ts";
import { Player } from "./player.ts";

const showAs = (game: TestGame, player: TestPlayer, name: string) =>
  game.turn(() => {
    player.thing.name = name;
  });

describe("a character whose name is set", () => {
  test("goes by their login name in talk and moderation", async () => {
    const { game, ada, pam, pip } = await startTown();
    await showAs(game, pam, "Lady Grey");
    await showAs(game, ada, "the Warden");
    expect(await pip.type("tell pam hi")).toBe('You tell Pam, "hi"');
    await pam.type("reply ho", "chat hum");
    expect(pip.read()).toBe('Pam tells you, "ho"\n[chat] Pam: hum');
    expect(await pip.type("ignore pam", "unignore pam")).toMatch(/ignoring Pam.*hear Pam/s);
    expect(await pip.type("get coin", "give coin to pam")).toContain("to Lady Grey");
    const lines = ["who", "channels who chat", "@grant pam builder", "@staff", "@account pam"];
    const seen = await ada.type(...lines, "@mute pam", "@announce Tea", "@kick pam", "@audit");
    expect(seen).toContain("Ada: mute Pam");
    expect(seen.replace("Lady Grey has left", "")).not.toMatch(/Grey|Warden/);
  });

  test("goes by it on the admin page and in the log", async () => {
    const run = () => {
      throw new Error("broken");
    };
    const commands = [defineCommand({ name: "break", help: "Throws.", run })];
    const { game, pam } = await startTown({ commands }, { expectErrors: true });
    await showAs(game, pam, "Lady Grey");
    const monitor = new Monitor(game.running.open, game.running.sessions);
    expect(monitor.players().map(({ name }) => name)).toContain("Pam");
    const error = vi.spyOn(game.world.log, "error");
    await pam.type("break");
    expect(error.mock.calls[0][0]).toMatchObject({ player: "Pam" });
  });

  test("takes nothing that is meant for another", async () => {
    const { game, ada, pam, pip } = await startTown();
    await pip.type("quit");
    await showAs(game, pam, "Pip");
    await ada.type("get coin", "tell pip psst", "give coin to pip");
    expect(pam.read()).not.toMatch(/psst|offers/);
  });

  test.each([
    ["Pip", "Pip (Pam)"],
    ["pip", "pip (Pam)"],
    ["Sir Рір", "Sir Рір (Pam)"],
    ["P\u200bip", "P\u200bip (Pam)"],
    ["Pam, friend of Pip", "Pam, friend of Pip"],
    ["an orange pip", "an orange pip"],
  ])("to %j is shown as %j", async (name, shown) => {
    const { game, pam } = await startTown();
    await showAs(game, pam, name);
    expect(pam.thing.name).toBe(shown);
  });

  test("cannot pass for someone who signs up later", async () => {
    const { game, pam, pip } = await startTown();
    await showAs(game, pam, "Zed");
    await showAs(game, pip, "Zed");
    await pip.type("quit");
    await game.join("Zed");
    await game.join("Pip");
    expect([pam.thing.name, pip.thing.name]).toEqual(["Zed (Pam)", "Zed (Pip)"]);
  });

  test("keeps their login name", async () => {
    const { game, pam } = await startTown();
    const steal = () => pam.thing.require(Player).update({ username: "Ada" });
    await expect(game.turn(steal)).rejects.toThrow("A login name cannot change");
  });
});

describe("a whole name", () => {
  test.each([
    ["Bob", "Bobby", "quit"],
    ["Bob", "Bobby", "north"],
    ["James", "Jame", "quit"],
    ["Zoe", "Zoë", "north"],
  ])("such as %s is not taken for %s, after `%s`", async (name, otherName, leave) => {
    const { game, ada } = await startTown();
    await (await game.join(name)).type(leave);
    const other = await game.join(otherName);
    await ada.type("get coin");
    await game.restart();
    other.read();
    const lines = [
      "tell # psst",
      "give coin to #",
      "give # coin",
      "look #",
      "look 1.#",
      "ignore #",
    ];
    const seen = await ada.type(...lines.map((line) => line.replace("#", name.toLowerCase())));
    expect(seen).not.toMatch(new RegExp(`${otherName}(?!\\p{L})`, "u"));
    expect(other.read()).toBe("");
  });

  test("leads @goto to nobody else", async () => {
    const { game, ada } = await startTown();
    await (await game.join("Bob")).type("quit");
    await (await game.join("Bobby")).type("north");
    expect(await ada.type("@goto bob")).toBe("There is no such room.");
    expect(await ada.type("@goto bobb")).toContain("Lane");
  });

  test("leaves other starts and things alone, and costs a look-up only if it fits a player", async () => {
    const { game, ada } = await startTown();
    await (await game.join("Coi")).type("quit");
    await game.join("Bobby");
    await game.restart();
    const read = vi.spyOn(game.store, "readRecord");
    expect(await ada.type("get coi", "look bobby", "look zebra", "tell zebra hi")).toContain(
      "You take a coin.",
    );
    expect(read).not.toHaveBeenCalled();
    expect(await ada.type("give coin to bob", "tell bob hi")).toMatch(/to Bobby.*tell Bobby/s);
  });
});

describe("a new name", () => {
  const pairs = [
    ["Max", "Мах"],
    ["Bob", "ВоЬ"],
    ["Tom", "Том"],
    ["Alex", "Аӏех"],
    ["Zoe", "ΖΟΕ"],
    ["Bill", "BiII"],
  ];
  test.each([...pairs, ...pairs.map((pair) => pair.toReversed())])(
    "cannot pass for %s as %s",
    async (first, second) => {
      const { game, visit } = await server();
      await (await game.join(first)).type("quit");
      await game.restart();
      const visitor = await visit(second);
      expect(visitor.text()).toContain("looks too much like");
      expect(visitor.question()).toBe("username");
      await expect(game.join(second)).rejects.toThrow("cannot be a character's name");
    },
  );

  test("is refused if its look-alike signs up meanwhile", async () => {
    const { game, visit } = await server();
    const visitor = await visit("Мах", "yes");
    await game.join("Max");
    await visitor.send("a long password", "a long password");
    expect([visitor.all("ready"), visitor.question()]).toEqual([[], "username"]);
  });

  test("can be an ordinary one of any script", async () => {
    const { game } = await server();
    const names =
      "Anna Анна Άννα Ivan Иван Vera Вера Nikos Νίκος Ian Lan Kai Kal Amie Arnie Zoe Zoë मोहन";
    for (const name of names.split(" ")) expect((await game.join(name)).thing.name).toBe(name);
  });
});
