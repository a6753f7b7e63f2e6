import { announce, create, defineCommand } from "hearthwild";
import { expect, test, vi } from "vitest";
import { attempt } from "../../engine/commands/attempt.ts";
import { named, scene, yard } from "../../test-support/scenes.ts";

const PINS = "kinds: { pin: { is: item, name: a pin } }";
const swallowing = (work) => {
  try {
    work();
  } catch {}
};

const commands = Object.entries({
  conjure({ room, args }) {
    for (let made = 0; made < Number(args); made += 1) swallowing(() => create("t/pin", room));
  },
  rant({ actor, room, args }) {
    create("t/pin", room);
    for (let said = 0; said < Number(args); said += 1)
      attempt(actor, () => void announce(room, "x".repeat(100_000)));
  },
}).map(([name, run]) => defineCommand({ name, help: "", run }));

test("a turn makes 10,000 Things, and past that is undone whatever catches it", async () => {
  const { game, ada } = await scene(yard("", PINS), { commands });
  expect(await ada.type("conjure 10001")).toMatch(/undone: one turn may make 10000 things/);
  expect(named(game, "a pin")).toHaveLength(0);
  await ada.type("conjure 10000");
  expect(named(game, "a pin")).toHaveLength(10_000);
});

test("a turn sends a player 4 MiB, and past that nobody hears any of it", async () => {
  const { game, ada } = await scene(yard("", PINS), { commands });
  const bob = await game.join("Bob");
  bob.read();
  expect(await ada.type("rant 43")).toMatch(/^That was too much.* 4194304 bytes/);
  expect([bob.read(), named(game, "a pin")]).toEqual(["", []]);
  await ada.type("rant 41");
  expect(bob.read().length).toBeGreaterThan(4_100_000);
});

test("a start, a reload and a reset may make more than a turn's budget", async () => {
  const world = (count) => yard(`{ kind: pin, count: ${count} }`, `${PINS}\nreset: { every: 5s }`);
  const { game } = await scene(world(30), {}, { limits: { thingsPerTurn: 10 } });
  await game.reload(world(60));
  await game.turn(() => {
    for (const pin of named(game, "a pin")) pin.destroy();
  });
  await game.tick(5);
  expect(named(game, "a pin")).toHaveLength(60);
});

test("a large area is reset over several turns", async () => {
  const rooms = Array.from({ length: 600 }, (_, index) => `  r${index}: { contents: [pin] }`);
  const { game } = await scene(`${yard("", `${PINS}\nreset: { every: 5s }`)}${rooms.join("\n")}`);
  await game.turn(() => {
    for (const pin of named(game, "a pin")) pin.destroy();
  });
  const commit = vi.spyOn(game.store, "commit");
  await game.tick(5);
  expect(named(game, "a pin")).toHaveLength(600);
  expect(Math.max(...commit.mock.calls.map(([{ things }]) => things.length))).toBeLessThan(300);
});

test("a frame that cannot be sent closes its own session, and the others get theirs", async () => {
  const { game, ada } = await scene(yard(""), {}, { expectErrors: true });
  const [bob, cyd] = [await game.join("Bob"), await game.join("Cyd")];
  bob.session.send = () => {
    throw new Error("broken");
  };
  await ada.type("say hello");
  expect(cyd.read()).toContain("hello");
  expect([bob.session.connected, game.errors.length]).toEqual([false, 1]);
  expect(await cyd.type("look")).toContain("Yard");
});
