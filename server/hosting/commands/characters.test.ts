import { basic } from "hearthwild/basic";
import { describe, expect, test } from "vitest";
import { defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { create } from "../../engine/kinds/create.ts";
import { fellowCharacters } from "../../features/characters/fellows.ts";
import { findCharacter } from "../../features/characters/find-player.ts";
import { defineGame } from "../games/game.ts";
import { troupe, troupeGame } from "../test-support/troupe.ts";
import { PASSWORD, server, signUp } from "../test-support/visits.ts";

describe("the setting", () => {
  test("is one by default, which `characters` says", async () => {
    const { visit } = await server();
    const ada = await visit(...signUp("Ada"));
    expect(ada.all("verbs")[0].verbs).toContain("characters");
    expect(await ada.type("characters")).toBe(
      "You are Ada. This game allows one character for each account.",
    );
    expect(await ada.type("characters new Bea")).toContain("allows one character");
  });

  test("is inherited", () => {
    expect(defineGame({ name: "more", uses: [troupeGame()] }).charactersPerAccount).toBe(3);
  });

  test.each([0, -1, 1.5, 101, Number.NaN, Number.POSITIVE_INFINITY, "3", null])(
    "cannot be %s",
    (charactersPerAccount) => {
      expect(() => troupeGame({ charactersPerAccount })).toThrow("a whole number from 1 to 100");
    },
  );

  test("takes no character away when it is lowered", async () => {
    const { game, visit } = await troupe();
    await game.restart({ game: troupeGame({ charactersPerAccount: 1 }) });
    const bea = await visit("Ada", PASSWORD, "Bea");
    expect(await bea.type("characters")).toMatch(/Ada and Bea \(playing\)\.\n.*cannot make/);
    expect(await bea.type("characters play ada")).toContain("You are now playing Ada.");
  });
});

describe("a new character", () => {
  test("is asked the game's questions, up to the limit", async () => {
    const { game, visit } = await server({
      game: troupeGame({
        charactersPerAccount: 2,
        async createPlayer(dialog) {
          const gift = await dialog.ask({ field: "gift", label: "?", choices: ["a cup", "a hat"] });
          return (player) => void create("item", player, { name: gift });
        },
      }),
    });
    const ada = await visit(...signUp("Ada"), "a cup");
    expect(await ada.type("characters new", "")).toContain("No character was made.");
    expect(await ada.type("characters new", "bea", "a hat")).toContain("Bea is ready.");
    expect(await ada.type("characters new Cat")).toContain("allows 2 characters");
    await game.restart();
    const bea = await visit("Bea", PASSWORD, "Bea");
    expect(await bea.type("inventory")).toMatch(/carrying a hat\./);
  });

  test.each([
    ["Pam", "has that name already"],
    ["bea", "has that name already"],
    ["Веа", "looks too much like"],
    ["Sir Bob", "letters only"],
    ["all", "has a meaning"],
  ])("cannot be called %s", async (name, refusal) => {
    const { ada } = await troupe();
    expect(await ada.type(`characters new ${name}`)).toContain(refusal);
  });

  test.each(["Max", "Мах"])("loses a race for its name to %s", async (rival) => {
    const { visit } = await server({
      game: troupeGame({
        createPlayer: (dialog) => dialog.ask({ field: "go", label: "?" }).then(() => () => {}),
      }),
    });
    const ada = await visit(...signUp("Ada"), "go", "characters new Max");
    await visit(...signUp(rival), "go");
    expect(await ada.type("go")).toMatch(/just taken|looks too much/);
    expect(await ada.type("characters")).toContain("Your characters: Ada (playing).");
  });

  test("is not made if the game's code fails, or by a connection that was replaced", async () => {
    let asks = false;
    const { game, visit, ada } = await troupe({
      async createPlayer(dialog) {
        const isBad = asks && (await dialog.ask({ field: "go", label: "?" })) === "badly";
        return () => isBad && refuse("Not so.");
      },
    });
    asks = true;
    expect(await ada.type("characters new Cat", "badly")).toContain("Not so.");
    await ada.send("characters new Cat");
    await visit("Bea", PASSWORD, "Bea");
    await ada.send("well");
    expect(await game.turn((world) => findCharacter(world, "Cat"))).toBeUndefined();
  });

  test("counts as a sign-up, and shares the allowance for work", async () => {
    const { game, visit, ada } = await troupe({}, { limits: { signupsPerAddressPerHour: 2 } });
    expect(await ada.type("characters new Cat")).toContain("limit of 2 new characters");
    expect((await visit("Dot", "yes")).text()).toContain("limit of 2 new characters");

    await game.restart({ limits: { commandsPerSecond: 0.001, commandBurst: 2 } });
    await visit("Ada", PASSWORD, "Ada", "look", "look");
    const bea = await visit("Bea", PASSWORD, "Bea");
    bea.session.push({ type: "command", text: "say hello" });
    await game.tick(3);
    expect(bea.text()).not.toContain("hello");
  });
});

describe("changing characters", () => {
  test("gives the client all of the other's state, and the lines that follow", async () => {
    const { game, ada, pam } = await troupe();
    await ada.send("get coin", "north");
    const from = ada.session.events.length;
    await ada.send("characters play Bea", "say hello");
    const events = ada.session.events.slice(from);
    expect(events[0]).toMatchObject({ type: "ready", name: "Bea" });
    expect(events).toContainEqual(expect.objectContaining({ type: "room", name: "Hall" }));
    expect(events).toContainEqual(expect.objectContaining({ type: "inventory", items: [] }));
    expect(pam.read()).toContain('Bea says, "hello"');
    expect(await pam.type("who")).toContain("3 players are here: Bea, Mod");
    expect(await ada.type("characters ada", "inventory")).toMatch(/Yard.*a coin/s);

    await ada.send("characters switch bea");
    ada.session.disconnect();
    await game.tick();
    expect(await pam.type("who")).toContain("3 players are here: Bea (away), Mod");
  });

  test("is only to one's own", async () => {
    const { ada } = await troupe();
    expect(await ada.type("characters play Pam")).toBe(await ada.type("characters play Nobody"));
    expect(await ada.type("characters play Ada")).toBe("You are playing Ada already.");
    expect(ada.playing()).toBe("Ada");
  });

  test("drops the rest of an alias", async () => {
    const { ada, pam } = await troupe();
    await ada.send("alias flip characters play Bea; say whoops", "flip", "say hello");
    expect(pam.read()).toMatch(/Bea has entered the world\.\nBea says, "hello"$/);
  });

  test("is refused in a fight, which a second login does not end either", async () => {
    const yaml = `{ area: a, start: r, rooms: { r: { contents: [{ kind: npc, name: an ogre, behaviors: { combatant: { health: 500 } } }] } } }`;
    const { game, visit, ada } = await troupe({ uses: [basic] }, { yaml });
    await ada.send("kill ogre");
    expect(await ada.type("characters play Bea")).toContain("middle of a fight");
    await visit("Bea", PASSWORD, "Bea");
    expect(ada.all("bye")).toEqual([{ type: "bye", reason: "replaced" }]);
    expect(game.character("Ada").parent).toBe(game.room("a/r"));
    const again = await visit("Ada", PASSWORD, "Ada");
    expect(await again.type("characters play Bea")).toContain("middle of a fight");
  });

  test("costs what the game charges for `quit`", async () => {
    const { game, ada } = await troupe({
      around: {
        quit({ actor, room }, next) {
          for (const thing of actor.children) thing.placeIn(room);
          next();
        },
      },
    });
    await ada.send("get coin", "characters play Bea");
    expect(await ada.type("get coin")).toContain("a coin");
    expect(game.character("Ada").children).toEqual([]);
  });

  test("does not happen where `quit` keeps the character in, or is gone", async () => {
    const quit = defineCommand({ name: "quit", help: "", run: ({ actor }) => actor.tell("Zzz.") });
    const { ada } = await troupe({ commands: [quit] });
    expect(await ada.type("characters play Bea")).toMatch(/^Zzz\.\nYou are still Ada\./);
    const { ada: stuck } = await troupe({ withoutCommands: ["quit"] });
    expect(await stuck.type("characters play Bea")).toContain("no way to leave");
  });
});

test("a game finds an offline character and their fellows, and its changes are saved", async () => {
  const { game, visit, ada } = await troupe({}, { limits: { idleUnloadSeconds: 1 } });
  await ada.send("characters new Cat", "quit");
  await game.restart();
  const names = await game.turn((world) => {
    const fellows = fellowCharacters(findCharacter(world, "bEA"));
    create("item", fellows[1], { name: "a card" });
    return fellows.map(({ name }) => name);
  });
  expect(names).toEqual(["Ada", "Cat"]);
  expect(await game.turn(() => fellowCharacters(game.room("inn/hall")))).toEqual([]);
  await game.restart();
  expect(await (await visit("Cat", PASSWORD, "Cat")).type("inventory")).toContain("a card");
});
