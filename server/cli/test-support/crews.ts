import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Crew, Movers } from "./movers.ts";

const CREWS: Crew[] = [
  { names: ["Ada", "Ivo"], box: "crate", items: ["awl", "bell"] },
  { names: ["Nia", "Osk"], box: "hamper", items: ["flute", "ladle"] },
  { names: ["Una", "Zed"], box: "trunk", items: ["mallet", "quill"] },
];

const MARBLES = 4;

/** Three crews of movers, who between them account for every item in the storehouse. */
export class Crews {
  readonly #teams: readonly Movers[];

  private constructor(seed: number) {
    this.#teams = CREWS.map(
      (crew, index) => new Movers(crew, xoroshiro128plus(seed * CREWS.length + index)),
    );
  }

  static async signUp(url: string, seed = 0) {
    const crews = new Crews(seed);
    await Promise.all(crews.#teams.map((team) => team.signUp(url)));
    return crews;
  }

  async resume(url: string) {
    await Promise.all(this.#teams.map((team) => team.resume(url)));
  }

  /** Moves items until the connections end, or `isOver` says to stop. */
  async work(onDone: (verb: string) => void, isOver?: () => boolean) {
    await Promise.all(this.#teams.map((team) => team.work(onDone, isOver)));
  }

  /** Throws unless each item exists once, where the last `done` or the command after it left it. */
  async takeStock() {
    let marbles = 0;
    for (const team of this.#teams) {
      const survey = await team.survey();
      // An item that was lost has no place here, and one that was cloned has two.
      const found = Object.fromEntries(
        Object.keys(team.acknowledged).map((item) => [item, placesOf(item, survey).join()]),
      );
      if (!isDeepStrictEqual(found, team.attempted)) assert.deepEqual(found, team.acknowledged);
      team.acknowledged = found;
      const isFirst = team === this.#teams[0];
      marbles += placesOf("marble", survey).filter((place) => isFirst || place !== "floor").length;
    }
    assert.equal(marbles, MARBLES, "Marbles were lost or cloned.");
  }
}

function placesOf(word: string, survey: Record<string, string[]>) {
  return Object.entries(survey).flatMap(([place, names]) =>
    names.filter((name) => name.includes(word)).map(() => place),
  );
}
