import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ServerOptions, STOREHOUSE } from "../../../server/cli/test-support/server-process.ts";
import { SILVER_RECIPES } from "../simulation/silver.ts";

/** The game of the errands, on a copy of the storehouse that has their recipes too. */
export async function errandsGame(
  atEnd: (cleanup: () => unknown) => void,
): Promise<Pick<ServerOptions, "game" | "world">> {
  const world = await mkdtemp(join(tmpdir(), "hearthwild-errands-"));
  atEnd(() => rm(world, { recursive: true, force: true }));
  await cp(STOREHOUSE, world, { recursive: true });
  await writeFile(
    join(world, "recipes.yaml"),
    JSON.stringify({ area: "storehouse", recipes: SILVER_RECIPES }),
  );
  return { game: import.meta.dirname, world };
}
