import { create, move, putOn, type Thing } from "hearthwild";
import { startTestGame, type TestGameOptions, type TestPlayer } from "hearthwild/testing";
import { findRoom } from "../../../server/staff/building/subjects/find-room.ts";
import { experienceFor, gainExperience } from "../advancement/levels.ts";
import { type SiteSighting, sitesNear } from "../frontier/sites/bearings.ts";
import classic from "../game.ts";

/** Classic, with Ada for its admin, and short cuts across its frontier. */
export async function startWilds(options: Partial<TestGameOptions> = {}) {
  const game = await startTestGame({ game: classic, seed: 1, ...options });
  const ada = await game.join("Ada", { role: "admin" });
  const goTo = (player: TestPlayer, { x, y }: { x: number; y: number }) =>
    game.turn(() => move(player.thing, findRoom(player.thing, `${x},${y}`), { force: true }));

  async function hero(name: string, level = 1, heroClass = "warrior", gear: string[] = []) {
    const player = await game.join(name, { answers: { class: heroClass } });
    await game.turn(() => {
      if (level > 1) gainExperience(player.thing, experienceFor(level));
      for (const kind of gear) putOn(player.thing, create(kind, player.thing));
    });
    return player;
  }

  /** Those round a place on the northern highway that nobody has found, the nearest first. */
  async function sites(sort: string, level: number, y = 5): Promise<SiteSighting[]> {
    await goTo(ada, { x: 0, y });
    return game.turn(() =>
      sitesNear(ada.thing.parent as Thing, 48).filter(
        ({ site, room }) => site.sort === sort && site.tier.level === level && !room(),
      ),
    );
  }
  return { game, ada, goTo, hero, sites };
}
