import { expect, test } from "vitest";
import { z } from "zod";
import type { Schema } from "../../../shared/editor/schema.ts";
import { duration } from "../../engine/schema/duration.ts";
import { studio } from "../test-support/studio.ts";

test("a game's own section is described well enough for a form", async () => {
  const schema = z.object({
    every: duration.describe("How often it tolls"),
    notes: z.tuple([z.string(), z.int()]),
  });
  const { call } = await studio({ definitionTypes: [{ name: "bell", section: "bells", schema }] });
  const { types, $defs } = await call("schema", {});
  const resolve = ({ $ref, ...own }: Schema = {}): Schema =>
    $ref ? { ...resolve($defs[$ref.replace("#/$defs/", "")]), ...own } : own;

  const { every, notes } = resolve(types.bell?.schema).properties ?? {};
  expect(resolve(every)).toMatchObject({
    description: "How often it tolls",
    hints: { isDuration: true },
  });
  expect(resolve(notes).prefixItems).toHaveLength(2);
  expect(resolve(notes)).not.toHaveProperty("items");
});
