import { signal } from "@preact/signals";
import {
  type ExitView,
  type LineId,
  MASK,
  type RoomEvent,
  type ServerEvent,
} from "hearthwild/protocol";
import { say } from "../words/say.ts";
import { directionOf, labelOf } from "../words/verbs.ts";

export interface QueuedCommand {
  readonly text: string;
  /** What stands for it in the stream. */
  shown: string;
  /** A step of a walk: what follows waits for it, and is given up if it leads nowhere. */
  readonly step?: boolean;
  /** For a step: chooses what follows it once it is done, given whether it led anywhere. */
  readonly next?: (hasMoved: boolean) => QueuedCommand | undefined;
  /** The line that it was read from, as the history has it. */
  readonly line?: string;
  /** The question that comes next may be a secret one. */
  leadsToSecret?: boolean;
  /** It was not typed, so it cannot be meant for a question that is yet to come. */
  readonly clicked?: boolean;
}

export interface CommandQueuePorts {
  /** False if the line cannot be sent yet. */
  send(text: string, id: number, mayAnswer: boolean): boolean;
  /** Called once the server has come to the command, as only then is it known to be no secret. */
  echo(text: string): void;
  warn(text: string): void;
}

/** Sends each command at most once, in order, and walks one step at a time. */
export class CommandQueue {
  readonly walking = signal(false);
  /** The server has yet to finish something. */
  readonly busy = signal(false);

  readonly #ports: CommandQueuePorts;
  readonly #unanswered = new Map<LineId, QueuedCommand>();
  /** The unsent commands of each typed line. */
  #lines: QueuedCommand[][] = [];
  #step:
    | { readonly id: LineId; readonly rest: QueuedCommand[]; readonly next: QueuedCommand["next"] }
    | undefined;
  #arrived = false;
  #roomId = "";
  #exits: readonly ExitView[] = [];
  #nextId = 1;

  constructor(ports: CommandQueuePorts) {
    this.#ports = ports;
  }

  /** The line that the server is working on. */
  get running(): string | undefined {
    return this.#unanswered.values().next().value?.text;
  }

  /** What the server has yet to finish. */
  get sent(): QueuedCommand[] {
    return [...this.#unanswered.values()];
  }

  /** A move is under way, so the room that is shown may already be left. */
  get isMoving(): boolean {
    return this.sent.some((command) => this.#isMove(command));
  }

  /** All that is not yet done, sent or not. */
  get pending(): QueuedCommand[] {
    return [...this.sent, ...this.#lines.flat()];
  }

  /** A line that is typed now may turn out to answer a secret question. */
  get expectsSecret(): boolean {
    return this.pending.some(({ leadsToSecret }) => leadsToSecret);
  }

  /** Masks all that waits behind the running command. @returns the typed lines that it came from. */
  concealTypedAhead(): string[] {
    const ahead = this.pending.slice(1);
    for (const command of ahead) command.shown = MASK;
    return ahead.flatMap(({ line }) => line ?? []);
  }

  add(commands: readonly QueuedCommand[]): void {
    this.#lines.push(commands.map((command) => ({ ...command })));
    this.resume();
  }

  /** Gives up any walk for another. Its first command is chosen once any move that is under way is done, from wherever that has led. */
  reroute(first: () => QueuedCommand | undefined): void {
    const [id] = [...this.#unanswered].findLast(([, command]) => this.#isMove(command)) ?? [];
    this.stop();
    const now = id === undefined ? first() : undefined;
    const rest = now ? [now] : [];
    this.#lines = [rest];
    if (id !== undefined) this.#step = { id, rest, next: first };
    this.resume();
  }

  /** An answer waits for no walk, as the walk may be waiting for it. */
  answer(text: string, shown: string, leadsToSecret = false): void {
    const command = { text, shown, leadsToSecret };
    if (this.#lines.length > 0 && !this.#step) this.add([command]);
    else if (!this.#send(command)) this.#lines.push([command]);
  }

  /** Takes a request's place among the lines. `send` is given the id that its `done` will have. */
  track(shown: string, send: (id: number) => void): void {
    const id = this.#nextId++;
    send(id);
    this.#await(id, { text: "", shown });
  }

  /** Gives up all that is not yet sent. */
  stop(): void {
    this.#lines = [];
    this.#step = undefined;
    this.walking.value = false;
  }

  /** No `done` will come for what was sent. It may have run, so it is never sent again. */
  abandon(): void {
    const doubtful = [...this.#unanswered.values()].map(({ shown }) =>
      say("note.quoted", { line: shown }),
    );
    if (doubtful.length > 0) {
      this.#ports.warn(say("note.unconfirmed", { lines: doubtful.join(", ") }));
    }
    if (this.#lines.some((line) => line.length > 0)) {
      this.#ports.warn(say("note.unsent"));
    }
    this.clear();
  }

  /** Forgets all, without a word. */
  clear(): void {
    this.#unanswered.clear();
    this.busy.value = false;
    this.stop();
  }

  receive(event: ServerEvent): void {
    if (event.type === "room") this.#see(event);
    if (event.type === "room" || event.type === "exits") this.#exits = event.exits;
    if (event.type === "ready") for (const command of this.pending) command.leadsToSecret = false;
    if (event.type !== "done") return;
    const [first, next] = this.#unanswered;
    this.#unanswered.delete(event.id);
    this.busy.value = this.#unanswered.size > 0;
    if (next && first?.[0] === event.id) this.#ports.echo(next[1].shown);
    if (event.id === this.#step?.id) {
      if (!this.#arrived && this.#step.rest.splice(0).length > 0)
        this.#ports.warn(say("note.stopped"));
      const following = this.#step.next?.(this.#arrived);
      if (following) this.#step.rest.unshift(following);
      this.#step = undefined;
    }
    this.#arrived = false;
    this.resume();
  }

  /** Sends what can be sent. */
  resume(): void {
    for (let line = this.#lines[0]; line && !this.#step; line = this.#lines[0]) {
      const command = line[0];
      if (!command) {
        this.#lines.shift();
        continue;
      }
      const id = this.#send(command);
      if (!id) break;
      line.shift();
      if (command.step) this.#step = { id, rest: line, next: command.next };
    }
    this.walking.value = Boolean(this.#step?.rest.length || this.#step?.next);
  }

  /** The same room comes again when the light changes, which is no arrival unless the step leads back to it. */
  #see({ id, exits }: RoomEvent): void {
    const loops = (): boolean =>
      exits.some((exit) => exit.to === id && stepThrough(exit).text === this.running);
    this.#arrived ||= !id || id !== this.#roomId || loops();
    this.#roomId = id;
  }

  #isMove({ step, text }: QueuedCommand): boolean {
    const isNamed = this.#exits.some(({ direction }) => direction === text.toLowerCase());
    return Boolean(step || isNamed || directionOf(text));
  }

  #send(command: QueuedCommand): number | undefined {
    const id = this.#nextId++;
    if (!this.#ports.send(command.text, id, !command.clicked && !command.step)) return undefined;
    this.#await(id, command);
    return id;
  }

  #await(id: number, command: QueuedCommand): void {
    this.#unanswered.set(id, command);
    this.busy.value = true;
    if (this.#unanswered.size > 1) return;
    this.#arrived = false;
    this.#ports.echo(command.shown);
  }
}

export function stepThrough(exit: ExitView): QueuedCommand {
  return { text: exit.command ?? exit.direction, shown: labelOf(exit), step: true };
}
