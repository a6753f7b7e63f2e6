import { create, defineGame, type Module, type Thing } from "hearthwild";
import basic from "hearthwild/basic";
import { goldOf } from "hearthwild/rpg";
import { startTestGame, type TestGameOptions, type TestPlayer } from "hearthwild/testing";

export const MARKET = `
area: market
start: square
kinds:
  sword: { is: weapon, description: It is keen., behaviors: { weapon: { damage: 1d6 } } }
  ruby: { is: item, description: It glows. }
  glass: { is: item, name: a ruby, description: It is only glass. }
  scroll: { is: item, properties: [flammable] }
  pebble: { is: item }
  gold-ring: { is: item }
  bag: { is: item, behaviors: { container: {} } }
  box: { is: item, behaviors: { container: {}, lockable: {} } }
  desk: { is: item, parts: { drawer: { behaviors: { container: {} } } } }
  rat: { is: npc, behaviors: { combatant: { health: 500, damage: 1 } } }
rooms:
  square: { exits: { north: lane } }
  lane: {}
`;

/** Ada, Bob and Cyd in one room, with 10 gold each. */
export async function market(rules: Module = {}, options: Partial<TestGameOptions> = {}) {
  const definition = defineGame({ name: "market", uses: [basic, rules] });
  const game = await startTestGame({ game: definition, yaml: MARKET, ...options });
  const [ada, bob, cyd] = [await game.join("Ada"), await game.join("Bob"), await game.join("Cyd")];
  const make = (kind: string, holder: Thing | TestPlayer) =>
    game.turn(() => create(`market/${kind}`, "thing" in holder ? holder.thing : holder));
  /** Both read the deal, and confirm it. @returns what each then saw. */
  const bothConfirm = async () => {
    await game.tick(4);
    await ada.type(confirmButton(ada));
    const second = await bob.type(confirmButton(bob));
    return [ada.read(), second];
  };
  return { game, ada, bob, cyd, make, bothConfirm };
}

/** The same, with Ada and Bob trading. */
export async function openTrade(...setup: Parameters<typeof market>) {
  const scene = await market(...setup);
  await scene.ada.type("trade bob");
  await scene.bob.type("trade ada");
  scene.ada.read();
  return scene;
}

/** What the pane's button would send now. */
export function confirmButton(player: TestPlayer) {
  return /trade confirm \d+/.exec(JSON.stringify(player.last("pane")))?.[0] ?? "trade confirm 0";
}

export function wealthOf({ thing }: TestPlayer) {
  return [goldOf(thing), ...thing.children.map(({ kind }) => kind.replace("market/", ""))];
}
