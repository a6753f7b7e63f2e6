// Imports each file named on the command line as a game is imported: TypeScript and all, on this engine.
import * as server from "hearthwild/server";
import * as testing from "hearthwild/testing";
import { gameImporter } from "../../hosting/games/load-game.ts";
import { ENTRY_POINTS } from "../../serving/games/entry-points.ts";

const importer = await gameImporter({
  ...ENTRY_POINTS,
  "hearthwild/server": server,
  "hearthwild/testing": testing,
});
for (const file of process.argv.slice(2)) await importer.import(file);
