import { defineCollection, defineJob, type Hook, type Module, playersInWorld } from "hearthwild";
import { expect, test } from "vitest";
import { scene, TOWER } from "../../test-support/scenes.ts";

const Notes = defineCollection<string>("notes");
const never = () => new Promise(() => undefined);

function noting(name: string, seen: string[]): Module {
  return {
    async onStart() {
      await new Promise(setImmediate);
      seen.push(`start ${name}`);
    },
    onStop: () => seen.push(`stop ${name}`),
  };
}

test("hooks start in the order of modules, before any job, and stop in the reverse", async () => {
  const seen: string[] = [];
  const job = defineJob({ name: "job", run: () => seen.push("job") });
  const first: Module = {
    jobs: [job],
    onStart: ({ turn, world }) => turn(() => world.enqueue(job)),
  };
  const { game } = await scene(TOWER, { uses: [first, noting("a", seen)], ...noting("b", seen) });
  await game.restart();
  await game.stop();
  await game.stop();
  const start = ["start a", "start b", "job"];
  expect(seen).toEqual([...start, ...start, "stop b", "stop a"]);
});

test("a stop hook's turn is saved, and players read it before their goodbye", async () => {
  let life: AbortSignal | undefined;
  const { game, ada } = await scene(TOWER, {
    onStart({ signal }) {
      life = signal;
    },
    onStop: ({ turn, world }) =>
      turn(() => {
        world.records(Notes).set("stop", `aborted: ${life?.aborted}`);
        for (const player of playersInWorld(world)) player.tell("The lamps go out.");
      }),
  });
  expect(life?.aborted).toBe(false);
  await game.stop();
  expect(ada.read()).toMatch(/The lamps go out\.\nThe server is stopping/);
  await expect(game.tick()).rejects.toThrow(/game\.restart/);
  await game.restart();
  expect(await game.turn((world) => world.records(Notes).get("stop"))).toBe("aborted: true");
});

test.each<[string, Hook, RegExp]>([
  [
    "throws",
    () => Promise.reject(new Error("No key")),
    /`onStart` failed: Error: No key\n.*hooks\.test/,
  ],
  ["hangs", never, /within 0.05 seconds\..*startHookSeconds/],
])(
  "a start hook that %s fails the start, and those before it are stopped",
  async (_, onStart, message) => {
    const seen: string[] = [];
    const module = {
      uses: [{ onStop: () => seen.push("a") }],
      onStart,
      onStop: () => seen.push("b"),
    };
    await expect(
      scene(TOWER, module, { limits: { startHookSeconds: 0.05 } }),
    ).rejects.toMatchObject({
      code: "START_HOOK",
      message: expect.stringMatching(message),
    });
    expect(seen).toEqual(["a"]);
  },
);

test("a stop hook that hangs or throws holds up neither the others nor the stop", async () => {
  const seen: string[] = [];
  const uses = [noting("a", seen), { onStop: () => Promise.reject(new Error("Jammed")) }];
  const options = { expectErrors: true, limits: { stopHookSeconds: 0.3 } };
  const { game } = await scene(TOWER, { uses, onStop: never }, options);
  await game.stop();
  expect(seen).toEqual(["start a", "stop a"]);
  expect(game.errors.map(String)).toEqual([
    "Error: Jammed",
    expect.stringMatching(/did not finish/),
  ]);
});

test("a hook that is no function fails the start", async () => {
  await expect(scene(TOWER, { onStop: [never] as never })).rejects.toMatchObject({
    code: "BAD_HOOK",
  });
});
