import { type Player, pause, type Server } from "./player.ts";
import { type Scene, type Step, stepsOf } from "./scene.ts";
import type { Stage } from "./stage.ts";
import { plain } from "./trigger-lines.ts";

/** Long enough for a zone's reset, or for an hour of the game. */
const LONGEST_HEARING_MS = 200_000;
const MOST_TRIES = 10;
const SHOWN = /^= \[/;

/** What came of one step. */
export interface Outcome {
  readonly deed: string;
  /** What is compared: the triggers' own lines, the cues' values, and the player's state. */
  readonly lines: readonly string[];
  /** All that the player read, to help in finding a cause. */
  readonly read: readonly string[];
}

/** One scene on one server. */
export class Performance {
  readonly #scene: Scene;
  readonly #stage: Stage;
  readonly #patterns: readonly RegExp[];
  /** For each player, how many lines have been gone through. */
  readonly #seen = new Map<Player, number>();

  constructor(scene: Scene, stage: Stage, patterns: readonly RegExp[]) {
    this.#scene = scene;
    this.#stage = stage;
    this.#patterns = [SHOWN, ...patterns];
  }

  async play(server: Server, name: string): Promise<Outcome[]> {
    const witness = this.#scene.hasWitness
      ? (await this.#enter(server, `${name}ra`))[0]
      : undefined;
    const [player, welcome] = await this.#enter(server, name);
    const own = welcome.filter((line) => line.includes(` ${name} `));
    const outcomes: Outcome[] = [{ deed: "(login)", lines: this.#heard(own), read: own }];
    for (const step of stepsOf(this.#scene)) outcomes.push(await this.#take(step, player, witness));
    return [...outcomes, { deed: "(the end)", lines: await player.takeStock(), read: [] }];
  }

  async #enter(server: Server, name: string): Promise<[Player, welcome: string[]]> {
    const player = await server.join(name);
    player.type("arrive");
    // The world's login trigger must be over before the scene begins.
    const { read: welcome } = await this.#pause(player, 6);
    const room = this.#stage.roomFor(this.#scene);
    // The trigger may be busy with another player.
    for (let tries = 0; tries < MOST_TRIES; tries += 1) {
      player.type(`begin ${room}`);
      const { state } = await this.#pause(player, 3);
      if (state.includes(`room ${room},`)) return [player, welcome];
    }
    throw new Error(`${name} did not reach room ${room}.`);
  }

  async #take(step: Step, player: Player, witness: Player | undefined): Promise<Outcome> {
    const { deed, seconds = 0, lines: wanted } = step;
    player.type(typeof deed === "string" ? deed : this.#stage.wordFor(deed.code));
    let { read, state } = await this.#pause(player, seconds);
    const end = Date.now() + LONGEST_HEARING_MS;
    while (wanted && this.#heard(read).length < wanted && Date.now() < end) {
      const more = await this.#pause(player, 1);
      [read, state] = [[...read, ...more.read], more.state];
    }
    const witnessed = witness ? this.#heard((await this.#pause(witness, 0)).read) : [];
    return {
      deed: typeof deed === "string" ? deed : `(${deed.code.replaceAll("\n", "; ")})`,
      lines: [
        ...this.#heard(read).slice(0, wanted),
        ...witnessed.map((line) => `WITNESS ${line}`),
        plain(state),
      ],
      read,
    };
  }

  async #pause(player: Player, seconds: number): ReturnType<typeof pause> {
    const paused = await pause(player, seconds, this.#seen.get(player) ?? 0);
    this.#seen.set(player, paused.next);
    return paused;
  }

  #heard(lines: readonly string[]): string[] {
    return lines.map(plain).filter((line) => this.#patterns.some((pattern) => pattern.test(line)));
  }
}
