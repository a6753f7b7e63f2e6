import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.ts";

const pane = (id: string, rows: unknown[] = []) => ({ type: "pane", id, title: [id], rows });
const errand = (n: number) => [{ text: `errand ${n}`, command: `count ${n}` }];
const errands = (...numbers: number[]) => pane("Errands", numbers.map(errand));

test("a game's pane shows text, links, fields and bars, until it is taken away", async ({
  player,
  page,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.type(`order ${markup}`);
  await player.stream.expectText("You take an order.");
  const orders = await player.pane("Orders");
  await expect(orders.getByRole("listitem")).toHaveText([`For ${markup}`, "Wicks0/4", "Now dip"]);
  await expect(page.locator("img")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations).toEqual([]);

  await orders.getByRole("button", { name: "dip" }).click();
  await expect(orders.getByRole("meter", { name: "Wicks" })).toHaveAttribute("aria-valuenow", "1");
  await player.type("dip;dip;dip");
  await expect(orders).toHaveCount(0);
  await expect(player.map.current).toBeVisible();
});

test("a pane keeps the focus and the scroll as it changes", async ({ wire, player }) => {
  const many = Array.from({ length: 60 }, (_, n) => n + 10);
  wire.inject(errands(...many));
  const list = (await player.pane("Errands")).getByRole("list");
  const link = player.button("errand 40");
  await link.focus();
  const { y } = await link.boundingBox();

  wire.inject(errands(1, 2, ...many));
  await expect(player.button("errand 1")).toBeAttached();
  await expect(link).toBeFocused();
  expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2);

  wire.inject(errands(40, ...many.filter((n) => n !== 40)));
  await expect(list.getByRole("button").first()).toHaveText("errand 40");
  await expect(link).toBeFocused();

  wire.inject(errands(1, 2, 3));
  await expect(list).toBeFocused();
});

test("after a reconnect only the panes that the game sends again are there, until another logs in @once", async ({
  wire,
  player,
  page,
  newName,
}) => {
  const panes = page.locator("[data-game-pane] h2");
  await player.type("order the abbey");
  await expect(panes).toHaveText(["Orders"]);
  wire.inject(pane("Stale"));
  await expect(panes).toHaveText(["Orders", "Stale"]);
  await wire.cut();
  await expect(panes).toHaveText(["Orders"]);

  wire.inject({ type: "ready", name: newName(), token: "another character's" });
  await expect(panes).toHaveCount(0);
});

test("a thousand panes leave eight, each within reach, and the page as wide as it was", async ({
  wire,
  player,
  page,
}) => {
  const long = ["o".repeat(300)];
  const rows = [long, { label: long, value: long }, { label: long, value: 1, max: 2 }];
  for (let n = 0; n < 1000; n++) wire.inject(pane(`Pane ${n}`, [...rows, errand(n)]));
  await player.pane("Pane 999");
  for (let n = 992; n < 1000; n++) {
    const list = (await player.pane(`Pane ${n}`)).getByRole("list");
    await list.getByRole("button").scrollIntoViewIfNeeded();
    await expect(list.getByRole("button")).toBeInViewport();
    expect(await list.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
  await expect(page.getByText("Pane 991")).toHaveCount(0);
  await expect(player.input).toBeInViewport({ ratio: 1 });
});
