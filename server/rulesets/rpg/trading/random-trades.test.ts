import { Lockable, type Thing } from "hearthwild";
import { goldOf } from "hearthwild/rpg";
import type { TestPlayer } from "hearthwild/testing";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { textOf } from "../../../testing/test-session.ts";
import { allGold } from "../test-support/arena.ts";
import { confirmButton, market } from "./test-support/market.ts";

const STEPS = 1800;
const NO_DEAL = /^You invite|^The trade (is done|with \w+ is off)|^Nothing is in/;
const KINDS = ["sword", "ruby", "glass", "scroll", "bag", "box"];

/** All that matters of a Thing, worked out apart from the code under test. */
function portrait(thing: Thing): unknown {
  return [thing.id, thing.name, thing.find(Lockable)?.state.closed, thing.children.map(portrait)];
}

/** The deal on a player's screen, as the Things in it are at this moment. */
function onScreen(player: TestPlayer) {
  const side = (pattern: RegExp) => {
    const last = player.events.findLast((event) =>
      [pattern, NO_DEAL].some((each) => each.test(textOf([event]))),
    );
    const line = last && pattern.test(textOf([last])) ? last : undefined;
    const words = line ? textOf([line]) : "";
    const things = [...JSON.stringify(line ?? "").matchAll(/trade look #([^"]+)/g)]
      .flatMap(([, id]) => player.thing.world.things.find(id) ?? [])
      .map((thing) => JSON.stringify(portrait(thing)));
    return { things: things.sort(), gold: Number(/(\d+) gold/.exec(words)?.[1] ?? 0) };
  };
  const [given, gotten] = [side(/^You give: /), side(/^\w+ gives: /)];
  return { lost: given.things, gained: gotten.things, gold: gotten.gold - given.gold };
}

test.each([1, 2])(
  "seed %i: all is conserved, and nobody gives more or gets less than they saw",
  async (seed) => {
    const { game, ada, bob, cyd, make } = await market({}, { limits: { carriedThings: 8 } });
    const generator = xoroshiro128plus(seed);
    const pick = <T>(...choices: T[]): T => choices[uniformInt(generator, 0, choices.length - 1)];
    const players = [ada, bob, cyd];
    const items: Thing[] = [];
    for (const player of players) for (const kind of KINDS) items.push(await make(kind, player));
    // Alike things would share one link.
    await game.turn(() => {
      for (const [index, item] of items.entries()) item.description = `No. ${index}`;
    });

    /** Lines that are typed and have not arrived, each with what its player saw then. */
    const wires = new Map(players.map((each) => [each, [] as { line: string; saw?: unknown }[]]));
    const agreed = new Map<TestPlayer, unknown>();
    const holdings = ({ thing }: TestPlayer) => ({
      things: thing.children.map((child) => JSON.stringify(portrait(child))).sort(),
      gold: goldOf(thing),
    });
    let [swaps, turnedBack] = [0, 0];

    const lineFor = (player: TestPlayer): string => {
      const held = () => `#${pick(...player.thing.children, items[0]).id}`;
      const other = () => pick(...players).name;
      const trading = () =>
        pick(`trade ${other()}`, "accept", `trade add ${held()}`, `trade add ${pick(1, 4)} gold`);
      const meddling = () =>
        pick(
          `trade remove ${pick(held(), "1 gold", "all")}`,
          `put ${held()} in ${held()}`,
          `get all from ${held()}`,
          `${pick("open", "close")} box`,
          `${pick("drop", "wield", "use")} ${held()}`,
          `give ${pick(held(), "3 gold")} to ${other()}`,
          pick("get all", "get all", "trade cancel", "north", "south", "south"),
        );
      const confirming = () => pick(confirmButton(player), confirmButton(player), "trade confirm");
      return player.thing.parent === game.room("market/lane")
        ? "south"
        : pick(trading, trading, meddling, confirming, confirming, confirming)();
    };

    for (let step = 0; step < STEPS; step += 1) {
      const player = pick(...players);
      const wire = wires.get(player) ?? [];
      if (wire.length < 2) {
        const line = lineFor(player);
        // What a player puts in and confirms in one breath is their own doing, and not on their screen yet.
        const isBlind =
          line === "trade confirm" && wire.some((each) => /^(trade|accept)/.test(each.line));
        const saw = line.startsWith("trade confirm") && {
          ...onScreen(player),
          isExact: /\d/.test(line),
        };
        if (!isBlind) wire.push({ line, saw });
      }
      // A line may be any time on its way, but a player types no more than one ahead of it.
      if (pick(true, false, false)) continue;
      await game.tick(pick(0, 0, 3));
      for (const { line, saw } of wire.splice(0)) {
        const before = players.map(holdings);
        const wasConfirmed = /You have confirmed/.test(JSON.stringify(player.last("pane") ?? ""));
        const answer = await player.type(line);
        if (saw && !wasConfirmed && /You have confirmed|trade is done/.test(answer))
          agreed.set(player, saw);
        if (/deal has|Not confirmed/.test(answer)) turnedBack += 1;
        if (!line.startsWith("trade")) continue;

        const isDone = answer.includes("trade is done");
        if (isDone) swaps += 1;
        for (const [index, each] of players.entries()) {
          const [was, is] = [before[index], holdings(each)];
          const hasSwapped = isDone && (each === player || answer.includes(`${each.name} gives`));
          const lost = was.things.filter((thing) => !is.things.includes(thing));
          const gained = is.things.filter((thing) => !was.things.includes(thing));
          const gold = is.gold - was.gold;
          const { isExact = true, ...deal } = hasSwapped
            ? agreed.get(each)
            : { lost: [], gained: [], gold: 0 };
          if (isExact) expect({ lost, gained, gold }).toEqual(deal);
          else {
            // With no number, it also stands for a deal to which the other has only added.
            expect({ lost, gained }).toEqual({
              lost: deal.lost,
              gained: expect.arrayContaining(deal.gained),
            });
            expect(gold).toBeGreaterThanOrEqual(deal.gold);
          }
          if (hasSwapped) agreed.delete(each);
        }
      }
      expect(allGold(game)).toBe(30);
      const all = [...game.world.things.loaded()].filter((thing) =>
        thing.description.startsWith("No."),
      );
      expect(all.filter((thing) => thing.area).length).toBe(items.length);
    }
    expect(swaps).toBeGreaterThan(10);
    expect(turnedBack).toBeGreaterThan(10);
  },
);
