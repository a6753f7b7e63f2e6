import { expect, test } from "vitest";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { studio } from "../test-support/studio.ts";

test("a new key takes exits with it, accepts work that began under the old one, and can be undone", async () => {
  const { ada, call, read } = await studio();
  await succeed(ada, "@area new Weir", "@dig north Hall");
  const [old, key] = ["room:weir/hall", "room:weir/gallery"];
  const before = await read(old);
  await expect(call("rekey", { key: old, to: "entrance" })).rejects.toThrow("Choose another key");
  await expect(call("rekey", { key: old, to: "two words" })).rejects.toThrow("no spaces");

  expect(await call("rekey", { key: old, to: "gallery" })).toEqual({ key });
  expect((await read("room:weir/entrance"))?.exits).toEqual({ north: { to: "gallery" } });
  await call("save", { edits: [{ key, before, after: { ...before, description: "Long." } }] });
  expect(await read(key)).toMatchObject({ name: "Hall", description: "Long." });

  await succeed(ada, "@undo 2");
  expect([await read(old), await read(key)]).toEqual([before, undefined]);
});
