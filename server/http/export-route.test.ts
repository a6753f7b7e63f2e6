import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { exported, succeed } from "../staff/building/test-support/workshop.ts";
import { serveTown } from "./test-support/serve-town.ts";

test("GET /admin/export gives the world as it stands, to the admin token alone", async () => {
  const { game, ada, get, url } = await serveTown();
  await succeed(ada, "@area new Café", "@describe Crème, 井戸.");
  expect((await fetch(`${url}/admin/export`)).status).toBe(401);

  const response = await get("/admin/export");
  expect(response.headers.get("content-disposition")).toBe('attachment; filename="world.zip"');
  const archive = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const files = Object.entries(archive).map(([name, bytes]) => [name, strFromU8(bytes)]);
  expect(Object.fromEntries(files)).toEqual(exported(game));
  expect(exported(game)["cafe.yaml"]).toContain("Crème, 井戸.");
});
