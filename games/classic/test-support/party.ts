import type { TestGame, TestPlayer } from "hearthwild/testing";

const MAX_TICKS = 900;

/** Players who type each line in turn, as a crowd that arrived together would. One is a party too. */
export class Party {
  readonly #game: TestGame;
  readonly players: readonly TestPlayer[];

  constructor(game: TestGame, players: readonly TestPlayer[]) {
    this.#game = game;
    this.players = players;
  }

  /** Takes commands with commas between them. */
  async type(commands: string): Promise<void> {
    for (const line of commands.split(", "))
      for (const player of this.players) await player.type(line);
  }

  /** Walks out from the square, and fights until each has been told `news`. Whoever dies rests and walks back. */
  async hunt(route: string, foe: string, news: string): Promise<void> {
    await this.type(route);
    await this.#until(
      (player) => transcriptOf(player).includes(news),
      async (player) => {
        if (player.last("room")?.name === "Hearth Square") {
          const alone = new Party(this.#game, [player]);
          await alone.rest();
          await alone.type(route);
        }
        await player.type(`kill ${foe}`);
      },
    );
  }

  async rest(): Promise<void> {
    await this.#until(isWhole, (player) => player.type("rest"));
  }

  async #until(
    isDone: (player: TestPlayer) => boolean,
    act: (player: TestPlayer) => Promise<unknown>,
  ): Promise<void> {
    for (let tick = 0; tick < MAX_TICKS; tick += 2) {
      if (this.players.every(isDone)) return;
      for (const player of this.players) if (!isDone(player)) await act(player);
      await this.#game.tick(2);
    }
    const stuck = this.players.find((player) => !isDone(player));
    if (stuck) throw new Error(`${stuck.name} is stuck:\n${transcriptOf(stuck).slice(-1000)}`);
  }
}

/** All that a player has read since logging in. */
export function transcriptOf({ events }: TestPlayer): string {
  return events
    .flatMap((event) => (event.type === "text" ? [event.spans] : []))
    .map((spans) => spans.map((span) => (typeof span === "string" ? span : span.text)).join(""))
    .join("\n");
}

function isWhole(player: TestPlayer): boolean {
  const health = player.last("vitals")?.bars.find(({ name }) => name === "health");
  return health !== undefined && health.value === health.max;
}
