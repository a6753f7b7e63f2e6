import { expect, test } from "./support/fixtures.ts";
import { Wire } from "./support/wire.ts";

test("a lost connection keeps the text and the draft, and sends nothing twice", async ({
  game,
  page,
  newName,
}) => {
  const wire = await Wire.tap(page);
  await game.open();
  await game.signUp(newName());
  await game.type("look well");
  await game.stream.expectText("a coin winks");

  wire.inject({ type: "from a later version" });
  wire.inject({ type: "paused", paused: true });
  await expect(game.connection).toHaveText("Paused");
  wire.inject({ type: "paused", paused: false });
  await expect(game.connection).toHaveText("Connected");

  wire.deaf = wire.down = true;
  await game.type("conjure key");
  await expect.poll(() => wire.sent).toContain("conjure key");
  await wire.cut();
  await expect(game.connection).toHaveText("Reconnecting");
  await game.stream.expectText("before “conjure key” was confirmed");
  await game.type("who");
  await game.stream.expectText("Not sent");
  await expect(game.input).toHaveValue("who");

  wire.down = false;
  await expect(game.connection).toHaveText("Connected");
  await game.input.press("Enter");
  await expect.poll(() => wire.sent.slice(4)).toEqual(["look well", "conjure key", "who"]);
  const log = await game.savedLog();
  expect(log).toContain("a coin winks");
  const [question] = /^.*\n(?=› \w+\n)/m.exec(log);
  expect(log.split(question)).toHaveLength(2);
});

test("a silent line counts as lost, and attempts to reconnect grow further apart", {
  tag: "@once",
}, async ({ game, page, newName }) => {
  const wire = await Wire.tap(page);
  await page.clock.install();
  await game.open();
  await game.signUp(newName());
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const attempts = await page.evaluateHandle(() => {
    const times: number[] = [];
    window.WebSocket = new Proxy(WebSocket, {
      construct(Socket, [url]) {
        times.push(Date.now());
        return new Socket(url);
      },
    });
    return times;
  });

  wire.deaf = wire.down = true;
  await game.type("look");
  await page.clock.runFor(20_000);
  await expect(game.connection).toHaveText("Reconnecting");
  while ((await attempts.jsonValue()).length < 5) await page.clock.runFor(200);
  const times = await attempts.jsonValue();
  for (const [index, leastWait] of [500, 1000, 2000, 4000].entries()) {
    expect(times[index + 1] - times[index]).toBeGreaterThanOrEqual(leastWait);
  }
});
