import { Erasing, type Thing } from "hearthwild";
import { goldOf, hurt, isFighting, Purse } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { classic } from "../../../games/classic/game.ts";
import { startManor } from "../../staff/rollback/test-support/manor.ts";
import { startZone, zoneFiles } from "../test-support/zone.ts";
import { petsOf } from "./pets/pet.ts";
import { savingsOf, Vaults } from "./stock/bank.ts";

const mobile = (name: string, more = {}) => ({
  is: "circle/mobile",
  name,
  behaviors: { combatant: { level: 1, health: 500, damage: 1 }, ...more },
});

const town = (procedures: Record<string, unknown>, contents: string[] = []) => ({
  procedures,
  kinds: {
    "teller-100": { is: "fixture", name: "a teller" },
    "clerk-101": mobile("a clerk"),
    "puppy-102": mobile("a puppy", { purse: { gold: 900 }, loot: { gold: 900 } }),
    "rat-103": mobile("a rat"),
    "vase-104": { is: "item", name: "a vase", attributes: { value: 120 } },
    "crust-105": { is: "item", name: "a crust" },
  },
  rooms: {
    "square-100": { name: "Square", exits: { east: "lane-102" }, contents },
    "kennel-101": { name: "Kennel", contents: ["puppy-102"] },
    "lane-102": { name: "Lane", contents: ["rat-103"] },
  },
});

const SQUARE = { rooms: ["square-100"] };
const setGold = (thing: Thing, gold: number) => thing.require(Purse).update({ gold });

test("a bank follows the table, and its gold and a pet's price hold under a restore", async () => {
  const yaml = zoneFiles(town({ pet_shops: SQUARE }, ["teller-100"]));
  const { game, pam, backUp, restore, faults } = await startManor({}, { game: classic, yaml });
  await game.turn(() => setGold(pam.thing, 1000));
  expect(await pam.type("deposit 5")).toContain("no bank here");
  const table = { pet_shops: SQUARE, bank: { objects: ["teller-100"] } };
  await game.reload(zoneFiles(town(table, ["teller-100"])));
  await backUp();
  await pam.type("deposit 500 coins", "deposit 501", "deposit -3", "withdraw 100", "withdraw 401");
  await pam.type("buy puppy");
  await restore("Pam");
  expect([goldOf(pam.thing), savingsOf(pam.thing), petsOf(pam.thing).length]).toEqual([
    300, 400, 1,
  ]);
  expect(await pam.type("withdraw all", "balance")).toContain("You have no gold in the bank.");
  expect(goldOf(pam.thing)).toBe(700);
  await pam.type("deposit 700");
  const vault = game.world.records(Vaults).get(pam.thing.id) ?? "";
  await game.turn(() => pam.thing.publish(Erasing, { player: pam.thing }));
  expect([game.world.things.find(vault), petsOf(pam.thing)]).toEqual([undefined, []]);
  expect(await faults()).toEqual([]);
});

test("a pet follows, fights, obeys, and goes with its owner", async () => {
  const game = await startZone(town({ pet_shops: SQUARE }));
  let ada = await game.join("Ada");
  await game.turn(() => setGold(ada.thing, 5000));
  expect(await ada.type("list")).toContain("puppy, for 300 gold");
  expect(await ada.type("buy puppy Rex", "buy puppy", "buy puppy", "buy puppy")).toContain(
    "3 pets",
  );
  await ada.type("dismiss 3.puppy", "dismiss 2.puppy");
  expect(await ada.type("look rex")).toContain("It answers to Rex.");
  expect(await ada.type("order rex say hi", "order rex kill ada")).toMatch(
    /understand.*no player/s,
  );

  await ada.type("quit");
  await game.restart();
  expect(game.room("town/square-100").children.map(({ name }) => name)).not.toContain("a puppy");
  ada = await game.join("Ada");
  const [rex, ...others] = petsOf(ada.thing) as [Thing];
  expect([goldOf(ada.thing), goldOf(rex), others]).toEqual([4100, 0, []]);
  await ada.type("east", "kill rat");
  await game.tick(1);
  expect(isFighting(rex)).toBe(true);
  await game.turn(() => hurt(ada.thing, 999));
  expect(rex.parent?.name).toBe("Square");
});

test("the counters, the guild and the dump", async () => {
  const clerk = { mobiles: ["clerk-101"] };
  const doors = [{ room: "square-100", direction: "east", admits: ["Thief"] }];
  const table = { postmaster: clerk, guild: clerk, receptionist: clerk, dump: SQUARE };
  const game = await startZone({
    ...town({ ...table, guild_guard: { ...clerk, doors }, bnak: {} }, [
      "clerk-101",
      "vase-104",
      "teller-100",
    ]),
    boards: { staff: { shownBy: "teller-100", write: "builder" } },
  });
  expect(game.warnings.join()).toContain('There is no procedure "bnak"');
  const ada = await game.join("Ada", { answers: { class: "warrior" } });
  const bob = await game.join("Bob", { answers: { class: "rogue" } });
  expect(await ada.type("offer")).toContain("Rent is free.");
  expect(await ada.type("board", "board post a = b")).toMatch(/the teller.*may not|can't/is);
  expect(await ada.type("east")).toContain("bars your way");
  expect(await bob.type("east", "mail parcel 1 gold to ada")).toContain("any postmaster's counter");
  await ada.type("get vase", "mail parcel vase to bob");
  expect(await bob.type("west", "check", "receive")).toContain("From the parcel you take a vase");
  expect(await bob.type("drop vase", "get vase")).toContain("pays you 12 gold");
  expect(bob.thing.children).toEqual([]);
  expect(await ada.type("practice bash", "practice bash", "abilities")).toMatch(
    /no sessions.*bash \(4 stamina/s,
  );
});

test("mobiles keep their habits", async () => {
  const clerk = { mobiles: ["clerk-101"] };
  const table = { janitor: clerk, thief: clerk, fido: clerk, magic_user: clerk };
  const game = await startZone(town(table, ["clerk-101", "vase-104", "crust-105", "rat-103"]));
  const ada = await game.join("Ada");
  const room = game.room("town/square-100");
  const [keeper, rat] = ["clerk-101", "rat-103"].map((kind) =>
    room.children.find((each) => each.is(`town/${kind}`)),
  ) as [Thing, Thing];
  await game.turn(() => [setGold(ada.thing, 1000), hurt(rat, 999)]);
  await game.tick(170);
  expect(await ada.read()).toContain("gnaws the corpse of a rat");
  expect(keeper.children.map(({ name }) => name)).toEqual(["a crust"]);
  expect(goldOf(keeper)).toBeGreaterThan(0);
  expect(goldOf(keeper) + goldOf(ada.thing)).toBe(1000);
  await ada.type("kill clerk");
  game.fixDice(0.3);
  await game.tick(4);
  expect(await ada.read()).toContain("magic missile");
});
