import { expect, test } from "vitest";
import { GamePanes } from "./game-panes.ts";

const pane = (id) => ({ type: "pane", id, title: [id], rows: [] });

function idsAfter(...events) {
  const panes = new GamePanes();
  for (const event of events) panes.receive(event);
  return panes.all.value.map(({ id }) => id).join("");
}

test("panes keep their order, and a ninth pushes out the one that has gone longest unsent", () => {
  expect(idsAfter(...[..."abcdefghai"].map(pane))).toBe("acdefghi");
});

test("a new connection drops them once it has logged in, and a new password does not", () => {
  const [hello, ready] = [{ type: "hello" }, { type: "ready" }];
  expect(idsAfter(hello, ready, pane("a"), ready, hello)).toBe("a");
  expect(idsAfter(hello, ready, pane("a"), hello, ready, pane("b"))).toBe("b");
});
