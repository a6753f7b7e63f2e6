import { defineGame, type Module, type Thing } from "hearthwild";
import basic from "hearthwild/basic";
import { DEFAULT_LIMITS, startTestGame, type TestGameOptions } from "hearthwild/testing";
import type { Changes } from "../../../engine/core/store.ts";
import { examine } from "../../../hosting/doctor/doctor.ts";
import { KeptStore, type TestBackup, TestBackups } from "./kept-store.ts";

export const MANOR = {
  "town.yaml": `
area: town
start: square
kinds:
  ruby: { is: item, name: a ruby, attributes: { value: 6 } }
  hat: { is: item, name: a hat, behaviors: { wearable: { slot: head } } }
  bag: { is: item, name: a bag, behaviors: { container: {} } }
  apple: { is: food, name: an apple, attributes: { value: 2 } }
  smith: { is: npc, name: a smith, behaviors: { shop: { stock: [apple] } } }
rooms:
  square: { name: Square, exits: { north: manor/hall }, contents: [ruby, hat, bag, smith] }
`,
  "manor.yaml": `
area: manor
reset: { every: 20s }
kinds:
  vase: { is: item, name: a vase }
  coin: { is: item, name: a token }
  chest: { is: fixture, name: a chest, behaviors: { container: {} }, contents: [coin] }
  butler: { is: npc, name: a butler, behaviors: { purse: {} }, contents: [{ kind: town/hat, worn: true }] }
  rat: { is: npc, name: a rat }
rooms:
  hall:
    name: Hall
    exits: { east: { to: cellar, door: { name: a hatch, closed: false } } }
    contents: [vase, chest, butler]
  cellar: { name: Cellar, behaviors: { spawner: { kind: rat, max: 1, delay: 3s } } }
`,
};

/** The manor's files, with these replacements in one of them. */
export function manorWith(file: keyof typeof MANOR, ...edits: [before: string, after: string][]) {
  return { ...MANOR, [file]: edits.reduce((text, edit) => text.replace(...edit), MANOR[file]) };
}

export function manorGame(module: Module = {}) {
  return defineGame({ name: "manor", uses: [basic, module] });
}

/** Ada is an admin. Pam and Pip are players, with 10 gold each. */
export async function startManor(module: Module = {}, options: Partial<TestGameOptions> = {}) {
  const [store, backups, rules] = [new KeptStore(), new TestBackups(), manorGame(module)];
  const game = await startTestGame({ game: rules, yaml: MANOR, store, backups, ...options });
  const ada = await game.join("Ada", { role: "admin" });
  const [pam, pip] = [await game.join("Pam"), await game.join("Pip")];

  async function backUp(name = "first"): Promise<TestBackup> {
    game.world.saveMoment();
    await game.settle();
    const pages: Changes[] = [];
    for await (const page of store.pages()) pages.push(page);
    const backup = {
      name,
      game: (options.game ?? rules).name,
      madeAt: game.world.clock.now(),
      bytes: 0,
      pages,
    };
    backups.kept.unshift(backup);
    return backup;
  }

  async function faults(): Promise<string[]> {
    const found: string[] = [];
    const [limits, { log }] = [DEFAULT_LIMITS, game.world];
    await examine(store, { game: rules, limits, log, onFault: (fault) => found.push(fault) });
    return found;
  }

  const restore = (what: string, from = "first") =>
    ada.type(`@restore ${what} from ${from} confirm`);
  /** As a bug in a game's code would. */
  const destroy = (...things: Thing[]) => game.turn(() => things.map((each) => each.destroy()));
  return { game, store, backups, ada, pam, pip, backUp, restore, destroy, faults };
}

/** Pam has a bag and 100 gold, and types these lines before the backup. */
export async function startRich(...lines: string[]) {
  const manor = await startManor();
  await manor.ada.type("@set Pam gold = 100");
  await manor.pam.type("get bag", ...lines);
  await manor.backUp();
  return manor;
}

export function named(holder: Thing, name: string): Thing {
  const found = holder.children.find((each) => each.name.includes(name));
  if (!found) throw new Error(`There is no ${name} in ${holder.name}.`);
  return found;
}

export function namesIn(holder: Thing): string[] {
  return holder.children.filter((each) => !each.is("exit")).map(({ name }) => name);
}
