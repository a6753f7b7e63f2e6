import { startTestGame, type TestGame, type TestGameOptions } from "hearthwild/testing";
import { stringify } from "yaml";
import { classic } from "../../../games/classic/game.ts";
import { commonDefinitions } from "../../importing/convert/common-area.ts";

type Yaml = Record<string, unknown>;

/** The files of an imported world whose one zone, `town`, has the vnums 100 to 199 and starts in `square-100`. */
export function zoneFiles({ rooms, ...sections }: Record<string, Yaml>): Record<string, string> {
  const zones = { vnums: { number: 1, first: 100, last: 199 } };
  const all = { "square-100": { name: "Square" }, ...rooms };
  return {
    "circle.yaml": stringify({ area: "circle", ...commonDefinitions() }),
    "town.yaml": stringify({ area: "town", start: "square-100", zones, rooms: all, ...sections }),
  };
}

export function startZone(
  sections: Record<string, Yaml>,
  options: Partial<TestGameOptions> = {},
): Promise<TestGame> {
  return startTestGame({ game: classic, yaml: zoneFiles(sections), ...options });
}

/** The fields that give a room or a kind some scripts. */
export function scripted(...scripts: string[]): Yaml {
  return { behaviors: { "circle.scripts": { scripts } } };
}
