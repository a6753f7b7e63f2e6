import { applyEffect, bind, clearFlag, exitsOf, hasEffect, type Thing } from "hearthwild";
import { blessed, createGold, engage, goldOf, hurt, isFighting } from "hearthwild/rpg";
import type { TestPlayer } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { namesIn, SURE_HIT } from "./test-support/arena.ts";
import { veiledArena } from "./test-support/veils.ts";

/** All that a player is sent from now on, links and panes included. */
function wiretap(player: TestPlayer) {
  const start = player.events.length;
  player.read();
  return () => JSON.stringify(player.events.slice(start));
}

function child(holder: Thing, name: string) {
  const found = holder.children.find((thing) => thing.name === name);
  if (!found) throw new Error(`${holder.name} holds no ${name}.`);
  return found;
}

describe("a fight", () => {
  test("an unseen attacker is someone, whose health is not shown and who cannot be named", async () => {
    const { game, ada, make } = await veiledArena();
    const ogre = await make("ogre", { flags: ["hidden"] });
    const sent = wiretap(ada);
    game.fixDice(SURE_HIT);
    await game.turn(() => engage(ogre, ada.thing));
    await game.tick(2);
    expect(ada.read()).toMatch(
      /^Someone attacks you!\nSomeone hits you for 3\. \(21\/24\)\nYou hit someone for \d\.$/,
    );
    expect(sent()).not.toMatch(new RegExp(`ogre|500|"${ogre.id}"`));
    for (const verb of ["kill", "consider"])
      expect(await ada.type(`${verb} #${ogre.id}`)).toBe(await ada.type(`${verb} #nothing`));
  });

  test("a bystander reads nothing of two whom they cannot see, to the end", async () => {
    const { game, ada, make, joinInPit, flag } = await veiledArena();
    const bob = await joinInPit("Bob");
    const goblin = await make("goblin", { behaviors: { combatant: { health: 8 } } });
    await game.turn(() => bind(goblin, { on: "attacked", call: "autospell", with: { damage: 1 } }));
    await flag(bob.thing, "blind");
    bob.read();
    game.fixDice(SURE_HIT);
    expect(await ada.type("kill goblin")).toContain("The goblin casts a spell.");
    await game.tick(190);
    expect(ada.read()).toMatch(/is dead!.*crumbles away/s);
    expect(bob.read()).toBe("");
  });

  test("a bystander who sees one side reads of the blows, but not of an unseen death", async () => {
    const { game, ada, make, joinInPit } = await veiledArena();
    const bob = await joinInPit("Bob");
    const turret = await make("turret", { flags: ["hidden"] });
    bob.read();
    game.fixDice(SURE_HIT);
    await game.turn(() => engage(ada.thing, turret));
    await game.tick(2);
    expect(turret.exists).toBe(false);
    expect(bob.read()).toBe("Ada attacks something!\nAda hits something.");
  });

  test("an aggressive creature waits until it can see its prey", async () => {
    const { game, ada, make, flag } = await veiledArena();
    await flag(ada.thing, "hidden");
    await make("ogre", { flags: ["aggressive"] });
    await ada.type("south", "north");
    await game.tick(6);
    expect(isFighting(ada.thing)).toBe(false);
    await game.turn(() => clearFlag(ada.thing, "hidden"));
    await game.tick(3);
    expect(isFighting(ada.thing)).toBe(true);
  });

  test("fleeing finds no unseen exit", async () => {
    const { game, ada, make, flag } = await veiledArena();
    await make("ogre");
    for (const exit of exitsOf(game.room("arena/pit"))) await flag(exit.thing, "hidden");
    await ada.type("kill ogre");
    expect(await ada.type("flee")).toBe("There is nowhere to run!");
  });

  test("a disguise holds through a fight, its refusals and the corpse", async () => {
    const { game, ada, make } = await veiledArena();
    const sent = wiretap(ada);
    await make("goblin", { flags: ["mask=ghost"], behaviors: { combatant: { health: 8 } } });
    game.fixDice(SURE_HIT);
    await ada.type("consider ghost", "kill ghost");
    expect(await ada.type("kill ghost")).toBe("You are already fighting the ghost.");
    await game.tick(4);
    expect(await ada.type("loot")).toContain("from the corpse of a ghost.");
    expect(sent()).not.toContain("goblin");
  });
});

describe("a corpse", () => {
  test("has no name if someone could not see its owner, or a stranger would call them otherwise", async () => {
    const { game, ada, make } = await veiledArena({
      perception: {
        canSee: (_viewer, thing) => thing.kind !== "arena/goblin",
        nameFor: (viewer, thing) =>
          thing.kind === "arena/ogre" && viewer.name !== "Ada" ? "a stranger" : undefined,
      },
    });
    for (const foe of [await make("goblin"), await make("ogre")])
      await game.turn(() => hurt(foe, 999));
    expect(namesIn(game.room("arena/pit"))).toEqual(["Ada", "a corpse", "a corpse"]);
    expect(JSON.stringify(ada.events)).not.toContain("goblin");
  });

  test("keeps the mask of a player who dies, though death ends the effect that made it", async () => {
    const { game, ada, joinInPit } = await veiledArena({
      perception: {
        nameFor: (_viewer, thing) => (hasEffect(thing, blessed) ? "a saint" : undefined),
      },
    });
    const bob = await joinInPit("Bob");
    await game.turn(() => applyEffect(ada.thing, blessed));
    const sent = wiretap(bob);
    await game.turn(() => hurt(ada.thing, 99));
    expect(bob.read()).toBe("The saint is dead!\nA saint fades away.");
    expect(sent()).toContain("the corpse of a saint");
    expect(sent()).not.toContain("Ada");
    expect(hasEffect(ada.thing, blessed)).toBe(false);
  });

  test("gives up only what is seen, and an unseen one nothing", async () => {
    const { game, ada, make, flag } = await veiledArena();
    const goblin = await make("goblin");
    const vest = child(goblin, "a vest");
    await flag(vest, "hidden");
    const sent = wiretap(ada);
    await game.turn(() => hurt(goblin, 99));
    expect(ada.read()).toContain("You can loot a tooth and a heap of 7 gold coins.");
    const corpse = child(game.room("arena/pit"), "the corpse of a goblin");
    await flag(corpse, "hidden");
    expect(await ada.type("loot")).toBe("There is nothing here to loot.");
    await game.turn(() => clearFlag(corpse, "hidden"));
    await ada.type("loot");
    expect(await ada.type("loot")).toBe("There is nothing here to loot.");
    expect(corpse.children).toEqual([vest]);
    expect(sent()).not.toContain("vest");
  });
});

test.each(["hidden", "mask=rag"])(
  "a heap that is %s is neither counted from nor added to",
  async (veil) => {
    const { game, ada, flag } = await veiledArena();
    const pit = game.room("arena/pit");
    const withNone = await ada.type("get 5 gold", "get 99 gold");
    await flag(await game.turn(() => createGold(20, pit)), veil);
    expect(await ada.type("get 5 gold", "get 99 gold")).toBe(withNone);
    await ada.type("drop 3 gold");
    expect(namesIn(pit)).toEqual(["Ada", "a heap of 20 gold coins", "a heap of 3 gold coins"]);
  },
);

describe("a shop", () => {
  test("is not there while its keeper is unseen, open or shut", async () => {
    const { game, ada, make, flag } = await veiledArena();
    const smith = await make("smith", { flags: ["hidden"] });
    await game.turn(() => bind(smith, { on: "heard", call: "shopkeeper" }));
    for (const line of ["list", "buy sword", "sell all", "value sword"])
      expect(await ada.type(line)).toBe("There is no shop here.");
    expect(await ada.type("say hello")).toBe('You say, "hello"');
    await flag(smith, "shopkeeper/closed");
    expect(await ada.type("list")).toBe("There is no shop here.");
  });

  test("neither lists nor sells a hidden ware, and keeps another's disguise", async () => {
    const { ada, make, flag } = await veiledArena();
    const smith = await make("smith", { flags: ["mask=pedlar"] });
    await ada.type("list");
    await flag(child(smith, "a sword"), "hidden");
    await flag(child(smith, "a tonic"), "mask=flask");
    for (const line of ["buy a sword", "value a sword"])
      expect(await ada.type(line)).toBe("There is no sword for sale.");
    expect(await ada.type("buy a tonic")).toBe("There is no tonic for sale.");

    const sent = wiretap(ada);
    expect(await ada.type("list")).toBe("The pedlar sells:\na flask, 2 gold\nYou have 10 gold.");
    expect(await ada.type("value flask")).toBe("It is veiled.\nThe flask costs 2 gold.");
    expect(await ada.type("buy a flask")).toBe("You buy a flask for 2 gold.");
    expect(await ada.type("sell flask")).toBe("The pedlar does not want the flask.");
    await ada.type("look flask");
    expect(sent()).toContain('"buy a flask"');
    expect(sent()).not.toMatch(/smith|sword|tonic|restores/);
  });

  test("buys a bag that looks empty, and what was hidden in it stays with the seller", async () => {
    const { ada, make } = await veiledArena();
    await make("smith");
    const bag = await make("bag", {}, ada.thing);
    const tooth = await make("tooth", { flags: ["hidden"] }, bag);
    expect(await ada.type("sell bag")).toBe("You sell a bag to the smith for 2 gold.");
    expect([tooth.parent, goldOf(ada.thing)]).toEqual([ada.thing, 12]);
  });
});
