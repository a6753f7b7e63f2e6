import { expect, test } from "./support/fixtures.ts";

test("nothing scrolls sideways, whatever the panes hold", async ({ player, page }) => {
  const long = "o".repeat(300);
  await player.type(`conjure relic;suffer ${long.slice(0, 60)};say ${long}`);
  await player.stream.expectText("You say");
  const tooWide = () =>
    [...document.querySelectorAll("html, body, .app, .app :not(svg, svg *, .xterm *)")]
      .filter((each) => {
        const scrolls =
          getComputedStyle(each).overflowX === "auto" && each.scrollWidth > each.clientWidth;
        return scrolls || each.getBoundingClientRect().right > document.documentElement.clientWidth;
      })
      .map((each) => each.className || each.tagName);
  for (const tab of ["Here", "Inventory", "Chat", "Map"]) {
    await player.showTab(tab);
    expect(await page.evaluate(tooWide)).toEqual([]);
  }
});

test("the input and the newest text stay above a keyboard", async ({ player, page }) => {
  await player.type("count 50");
  await player.stream.expectText("Line 50 ");
  const rows = (await player.stream.rows()).length;
  // As Safari does it: the page keeps its size, and only the visual viewport shrinks.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 320 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await expect.poll(async () => (await player.stream.rows()).length).toBeLessThan(rows);
  const { y, height } = await player.input.boundingBox();
  expect(y + height).toBeLessThanOrEqual(320);
  await player.stream.expectText("Line 50 ");
});
