import { expect, test } from "vitest";
import { Presses } from "./presses.ts";

function setUp() {
  const page = new EventTarget();
  const presses = new Presses(page, () => {});
  let time = 0;
  const fire = (type: string, fields: object, after = 0) => {
    time += after;
    const event = Object.defineProperty(new Event(type), "timeStamp", { value: time });
    page.dispatchEvent(Object.assign(event, fields));
    return presses;
  };
  return {
    tap: (after: number, clientX = 0) =>
      fire("pointerdown", { pointerType: "touch", clientX, clientY: 0 }, after),
    key: (key: string, after: number, repeat = false) => fire("keydown", { key, repeat }, after),
  };
}

test("a tap doubles the last if it comes soon after, on the same spot", () => {
  const { tap } = setUp();
  const taps = [[0], [400, 10], [100], [600], [100, 80]];
  expect(taps.map(([after, x]) => tap(after, x).isDouble())).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  [[0, 150], 1],
  [[0, 150, 2000], 2],
  [[0, 350], 2],
  [[0, 150, 150, 150, 150], 5],
  [[0, 280, 320, 280, 320], 5],
])("taps on the compass after %j ms are %i steps", (gaps, steps) => {
  const { tap } = setUp();
  expect(gaps.reduce((sum, gap) => sum + tap(gap).repeats("north"), 0)).toBe(steps);
});

test("quick taps on two neighbours in the compass are a step each", () => {
  const { tap } = setUp();
  const ways = ["north", "northeast", "north"];
  expect(ways.map((way, index) => tap(150, (index % 2) * 20).repeats(way))).toEqual([1, 1, 1]);
});

test("Enter doubles when it is pressed again or held, and Escape only if the first has acted", () => {
  const { key } = setUp();
  key("Enter", 0);
  expect([key("Enter", 200).isDouble(), key("Enter", 700, true).isDouble()]).toEqual([true, true]);
  expect(key("Enter", 700).isDouble()).toBe(false);
  key("Escape", 100);
  expect([key("Escape", 100).isDouble(), key("Escape", 100).isDouble()]).toEqual([false, true]);
  expect([key("8", 10).repeats("north"), key("8", 10).repeats("north")]).toEqual([1, 1]);
});
