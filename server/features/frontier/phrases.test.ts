import { expect, test } from "vitest";
import { drawsAt } from "./land/chance.ts";
import { compose } from "./phrases.ts";

test("choices nest, may be empty, and hold blanks", () => {
  const draw = drawsAt(1, "test");
  const phrases = ["{a {red|tall} {thing}|nothing}{|!}"];
  const made = Array.from({ length: 100 }, () => compose(draw, phrases, { thing: "oak" }));
  expect(new Set(made)).toEqual(
    new Set(["A red oak", "A tall oak", "Nothing"].flatMap((text) => [text, `${text}!`])),
  );
});

test("what fills a blank stays as it is", () => {
  const area = "The {Odd|Even} {area}";
  expect(compose(drawsAt(1, "test"), ["{Near {area}|Near {area}}"], { area })).toBe(`Near ${area}`);
});
