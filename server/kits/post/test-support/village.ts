import { defineBehavior, defineGame, type Module, provide, Removing, type Thing } from "hearthwild";
import { basic } from "hearthwild/basic";
import { PostLimits, post } from "hearthwild/kits";
import { startTestGame, type TestGameOptions } from "hearthwild/testing";

export const VILLAGE = `
area: v
start: office
reset: { every: 5s }
postOffices: { main: { room: office, name: the office } }
boards:
  market: { notes: 3, notesEach: 2, keep: 10s }
  staff: { read: moderator }
  news: { write: admin }
kinds:
  ruby: { is: item, name: a ruby }
  bag: { is: item, name: a bag, behaviors: { container: {} }, contents: [ruby] }
  hat: { is: item, name: a hat, behaviors: { wearable: { slot: head } } }
  ring: { is: item, name: a ring, behaviors: { bound: {} } }
  cork: { is: message-board, name: a cork board, behaviors: { hearthwild.board: { shows: market } } }
rooms:
  office: { name: Office, exits: { north: lane, east: hall }, contents: [bag, hat, ring, cork] }
  lane: { name: Lane, contents: [cork] }
  hall:
    name: Hall
    contents:
      - { kind: message-board, name: a black board, behaviors: { hearthwild.board: { shows: staff } } }
      - { kind: message-board, name: a white board, behaviors: { hearthwild.board: { shows: news } } }
`;

/** It may be put down, but not given to another player. */
const Bound = defineBehavior({
  name: "bound",
  listen: (on) =>
    on(Removing, (_self, { from, to, cancel }) => {
      if (from?.is("player") && to.is("player")) cancel("It is bound to you.");
    }),
});

export function villageGame(limits: PostLimits = {}, module: Module = {}) {
  const provides = [provide(PostLimits, limits)];
  return defineGame({ name: "village", uses: [basic, post, module], behaviors: [Bound], provides });
}

/** Ada is an admin. Bob and Cat are players, with 10 gold each. */
export async function startVillage(
  limits: PostLimits = {},
  options: Partial<TestGameOptions> = {},
) {
  const game = await startTestGame({ game: villageGame(limits), yaml: VILLAGE, ...options });
  const ada = await game.join("Ada", { role: "admin" });
  return { game, ada, bob: await game.join("Bob"), cat: await game.join("Cat") };
}

export function namesIn(holder: Thing): string[] {
  return holder.children.flatMap((each) => [each.name, ...namesIn(each)]);
}
