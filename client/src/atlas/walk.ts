import type { ExitView, SeenRoom, Way } from "hearthwild/protocol";
import { type QueuedCommand, stepThrough } from "../commands/command-queue.ts";
import { say } from "../words/say.ts";
import { labelOf, shownVerb } from "../words/verbs.ts";
import type { Atlas } from "./atlas.ts";
import type { Link } from "./room-graph.ts";
import { findRoute, type Passage, passageOf } from "./route.ts";

export interface Goal {
  readonly room: Pick<SeenRoom, "id" | "name">;
  /** An exit of that room, to take at the end. */
  readonly onward?: Way | undefined;
}

/** A walk across the map. Each command is chosen when the last is done, from the doors as they are then. */
export class Walk {
  readonly #atlas: Atlas;
  readonly #goal: Goal;
  readonly #warn: (text: string) => void;
  /** What has been tried on doors, as "verb room direction". Nothing is tried twice. */
  readonly #tried = new Set<string>();
  /** The names of the doors that would not open, by "room direction". */
  readonly #barred = new Map<string, string>();

  constructor(atlas: Atlas, goal: Goal, warn: (text: string) => void) {
    this.#atlas = atlas;
    this.#goal = goal;
    this.#warn = warn;
  }

  /**
   * The next command, unless the walk is over. If that is short of the goal, the player is told why.
   * `ahead` is what is left of the last plan, to be followed through a room that has gone dark.
   */
  next(ahead: readonly ExitView[] = []): QueuedCommand | undefined {
    const here = this.#atlas.graph.value.rooms.get(this.#atlas.here.value ?? "");
    const plan = here ? this.#planFrom(here) : ahead;
    if (!plan) return this.#stop(this.#whyNoWay());
    const [exit, ...rest] = plan;
    if (!exit) return here ? undefined : this.#stop(say("note.lost"));
    const { door, direction } = exit;
    if (!here || !door?.closed) return this.#step(here, exit, rest);

    const verb = door.locked ? "unlock" : "open";
    const attempt = `${verb} ${keyOf(here, exit)}`;
    if (door.keyless || this.#tried.has(attempt)) {
      this.#barred.set(keyOf(here, exit), door.name);
      return this.next();
    }
    this.#tried.add(attempt);
    const [text, shown] = [`${verb} ${direction}`, `${shownVerb(verb)} ${labelOf(exit)}`];
    return { text, shown, step: true, next: () => this.next(plan) };
  }

  #planFrom(here: SeenRoom): ExitView[] | undefined {
    const graph = this.#atlas.graph.value;
    const judge = ({ from, exit }: Pick<Link, "from" | "exit">): Passage => {
      if (this.#barred.has(keyOf(from, exit))) return "barred";
      // The page cannot tell which keys fit, but it costs no step to try them on a door that is at hand.
      return from === here ? "clear" : passageOf({ exit });
    };
    const goal = graph.rooms.get(this.#goal.room.id);
    const route = goal && findRoute(graph, here, goal, judge);
    if (!route || !this.#goal.onward) return route;
    const exit = goal.exits.find(({ direction }) => direction === this.#goal.onward);
    return exit && judge({ from: goal, exit }) !== "barred" ? [...route, exit] : undefined;
  }

  #step(from: SeenRoom | undefined, exit: ExitView, rest: readonly ExitView[]): QueuedCommand {
    const command = stepThrough(exit);
    if (rest.length === 0) return command;
    const expected = from ? this.#atlas.graph.value.beyond(from, exit)?.id : exit.to;
    const next = (hasMoved: boolean): QueuedCommand | undefined => {
      const here = this.#atlas.here.value;
      const isAstray = here !== undefined && expected !== undefined && here !== expected;
      return hasMoved && !isAstray ? this.next(rest) : this.#stop(say("note.stopped"));
    };
    return { ...command, next };
  }

  #whyNoWay(): string {
    const door = [...this.#barred.values()].at(-1);
    if (door === undefined) return say("note.noRoute", { room: this.#goal.room.name });
    return say("note.barred", { door });
  }

  #stop(reason: string): undefined {
    this.#warn(reason);
  }
}

function keyOf(room: SeenRoom, { direction }: ExitView): string {
  return `${room.id} ${direction}`;
}
