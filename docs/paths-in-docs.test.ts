import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/run.js";

const PATH =
  /`((?:server|client|scripts|load-tests|engine|features|staff|hosting|transports|http|cli)\/[\w/.-]+)`/g;

test("each source path that the docs name exists", () => {
  const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".md"));
  const paths = pages.flatMap((page) =>
    [...readFileSync(join(import.meta.dirname, page), "utf8").matchAll(PATH)].map(
      ([, path]) => path,
    ),
  );
  expect(paths).toContain("engine/core/world.ts");
  expect(
    paths.filter((path) => !["", "server"].some((top) => existsSync(join(ROOT, top, path)))),
  ).toEqual([]);
});
